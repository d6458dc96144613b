import { cardSign, isCard } from "../cards/notation";
import { addWords, type Key, language, t } from "../i18n";
import type { Remark } from "../wire";
import words from "./words.json";

declare module "../i18n" {
  interface Catalogues {
    study: typeof words.en;
  }
}

addWords(words);

export function sentence({ code, params }: Remark): string {
  const written = Object.entries(params).map(([name, value]) => [
    name,
    isCard(String(value)) ? cardSign(String(value)) : value,
  ]);
  return t(`remark.${code}` as Key, Object.fromEntries(written));
}

export const aboutMove = (
  subject: "hint" | `review.${"played" | "better" | "maybe"}`,
  move: string,
) =>
  isCard(move) ? t(`${subject}.card`, { card: cardSign(move) }) : t(`${subject}.${move}` as Key);

export function figure(points: number): string {
  const digits = points < 1 ? 2 : points < 10 ? 1 : 0;
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return points.toLocaleString(language.get(), format);
}

/** "0.35 game points". */
export const amount = (game: string, points: number) =>
  t(`review.unit.${game}` as Key, { amount: figure(points) });
