import { addWords, type Key, locale, t } from "../i18n";
import words from "./words.json";

declare module "../i18n" {
  interface Catalogues {
    daily: typeof words.en;
  }
}

addWords(words);

export const dateText = (date: string) =>
  new Date(`${date}T12:00`).toLocaleDateString(locale(), { dateStyle: "medium" });

export const scoreText = (game: string, [own, others]: [number, number]) =>
  t(`daily.score.${game}` as Key, { own, others });

export const unitText = (game: string) => t(`daily.unit.${game}` as Key);
