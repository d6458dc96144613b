import { cardSign, isCard } from "../cards/notation";
import { addWords, type Key, language, t } from "../i18n";
import type { Grade, Remark } from "../wire";
import words from "./words.json";

declare module "../i18n" {
  interface Catalogues {
    study: typeof words.en;
  }
}

addWords(words);

function remarkText({ code, params }: Remark): string {
  const written = Object.entries(params).map(([name, value]) => [
    name,
    isCard(String(value)) ? cardSign(String(value)) : value,
  ]);
  return t(`remark.${code}` as Key, Object.fromEntries(written));
}

/** Those of the remarks that there are, as one text. */
export const remarksText = (...remarks: (Remark | null)[]) =>
  remarks.flatMap((each) => (each ? remarkText(each) : [])).join(" ");

export const moveText = (
  subject: "hint" | `review.${"played" | "better" | "maybe"}`,
  move: string,
) =>
  isCard(move) ? t(`${subject}.card`, { card: cardSign(move) }) : t(`${subject}.${move}` as Key);

export const gradeName = ({ name }: Grade) => t(`grade.${name}`);

export function formatPoints(points: number): string {
  const digits = points < 1 ? 2 : points < 10 ? 1 : 0;
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return points.toLocaleString(language.get(), format);
}

/** Points with the game's unit, such as "0.35 game points". */
export const pointsText = (game: string, points: number) =>
  t(`review.unit.${game}` as Key, { amount: formatPoints(points) });
