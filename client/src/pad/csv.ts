/** A spreadsheet would take text that begins with one of these for a formula. */
const FORMULA = /^[=+\-@\t\r\n＝＋－＠]/;

function cell(value: string | number): string {
  if (typeof value === "number") return `${value}`;
  return `"${FORMULA.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/** Excel needs the byte order mark to read UTF-8. */
export const csv = (rows: (string | number)[][], separator: string) =>
  `\ufeff${rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("")}`;
