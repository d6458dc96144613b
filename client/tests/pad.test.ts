import { expect, test } from "vitest";
import { csv } from "../src/pad/csv";
import { tally } from "../src/pad/tally";

test.each(["=1+1", "+358", "-Eino", "@Aino", "\t=1", "＝1"])("%j stays text in a CSV", (name) => {
  expect(csv([[name, -3]])).toBe(`\ufeff"'${name}";-3\r\n`);
});

test("quotes, separators and line breaks stay inside their cell", () => {
  expect(csv([['Väinö "Väiski";\n', 2]])).toBe('\ufeff"Väinö ""Väiski"";\n";2\r\n');
});

test("the tally goes by name, whatever the seat or the capitals", () => {
  const showing = (name: string, won: boolean, lappis = 0) => ({
    name,
    won,
    lappis,
    score: 0,
    wentHome: false,
  });
  const showings = [showing("Eino", false, 2), showing("aino", true), showing("Aino ", true, 1)];
  expect(tally(showings)).toEqual([
    { name: "Aino ", matches: 2, wins: 2, lappis: 1 },
    { name: "Eino", matches: 1, wins: 0, lappis: 2 },
  ]);
});
