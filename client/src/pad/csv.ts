// The pad's matches as a spreadsheet.
import { gameTitle } from "../api/setup";
import { localDate } from "../dates";
import { t } from "../i18n";
import type { Pad } from "../storage/pad";
import { showingsIn } from "./tally";

/** A spreadsheet would take text that begins with one of these for a formula. */
const FORMULA = /^[=+\-@\t\r\n＝＋－＠]/;

const TITLES = [
  "match",
  "date",
  "game",
  "rounds_title",
  "name",
  "score",
  "wins",
  "lappis",
  "finished_title",
  "went_home_title",
] as const;

function cell(value: string | number): string {
  if (typeof value === "number") return `${value}`;
  return `"${FORMULA.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/** Excel needs the byte order mark to read UTF-8, and in Finland it splits only at semicolons. */
export const csv = (rows: (string | number)[][]) =>
  `\ufeff${rows.map((row) => `${row.map(cell).join(";")}\r\n`).join("")}`;

/** A row for each player in each match. */
export function matchesAsCsv(matches: Pad[]): string {
  const rows = matches.flatMap((pad, index) => {
    const { counted = 0, winners = [] } = pad.result ?? {};
    const match = [index + 1, localDate(pad.noted), gameTitle(pad), counted];
    return showingsIn(pad).map(({ name, score, won, lappis, wentHome }) => [
      ...[...match, name, score, Number(won), lappis],
      ...[Number(winners.length > 0), Number(wentHome)],
    ]);
  });
  return csv([TITLES.map((title) => t(`pad.${title}`)), ...rows]);
}
