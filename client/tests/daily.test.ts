import { describe, expect, test } from "vitest";
import { decodeResult, encodeResult } from "../src/daily/link";
import { addDays, isDate } from "../src/dates";
import {
  blankDay,
  type Day,
  daysInARow,
  type Friend,
  isDay,
  mergeDays,
  needsResult,
  type Try,
  withFriend,
} from "../src/storage/day";

const DATE = "2026-12-31";
const AINO: Friend = {
  id: 1798718400000,
  name: "Äiti & <b>/😀",
  scores: { ristiklappi: [2, 1], rassi: [0, 21] },
  grade: "normal_hard",
};
// A link of version 1. It is frozen: never edit it.
const LINK =
  "name=%C3%84iti+%26+%3Cb%3E%2F%F0%9F%98%80&id=mybihs00&grade=normal_hard&ristiklappi=2x1&rassi=0x21&sum=70664";

const tried = (moves: string, finished = true, began = 5): Try => ({
  began,
  onTime: true,
  moves,
  finished,
});

/** Its result tells which moves it was counted from. */
function day(tries: Day["tries"], date = DATE): Day {
  const ended = Object.entries(tries).filter(([, { finished }]) => finished);
  const scores = Object.fromEntries(ended.map(([game, { moves }]) => [game, [moves.length, 0]]));
  const result = ended.length ? ({ scores, hard: scores, grade: null } as Day["result"]) : null;
  return { date, tries, result, friends: [] };
}

describe("a link", () => {
  test("of version 1 opens whole, whatever follows it", () => {
    expect(decodeResult(DATE, LINK)).toEqual(AINO);
    expect(decodeResult(DATE, `${LINK}).`)).toEqual(AINO);
    expect(decodeResult(DATE, `${LINK}&fbclid=1x2`)).toEqual(AINO);
  });

  test("carries a result without a name or a grade", () => {
    const bare = { ...AINO, name: "", grade: null };
    expect(decodeResult(DATE, encodeResult(DATE, bare))).toEqual(bare);
  });

  test("is refused if it is cut anywhere, has a wrong letter or is for another day", () => {
    for (let place = 0; place < LINK.length; place++) {
      const [before, after] = [LINK.slice(0, place), LINK.slice(place + 1)];
      expect(decodeResult(DATE, before)).toBeNull();
      expect(decodeResult(DATE, `${before}Z${after}`)).toBeNull();
    }
    expect(decodeResult("2026-12-30", LINK)).toBeNull();
  });
});

describe("merging two devices' days", () => {
  const merged = (ours: Try, theirs: Try) =>
    mergeDays(day({ rassi: ours }), day({ rassi: theirs })).tries.rassi;

  test("keeps the first finished try, and else the one that goes further", () => {
    const [first, second] = [tried("2C 3C", true, 1), tried("4C", true, 2)];
    const [begun, further] = [tried("2C", false, 0), tried("2C 5C", false, 0)];
    for (const [kept, other] of [
      [first, second],
      [second, begun],
      [further, begun],
    ] as [Try, Try][]) {
      expect([merged(kept, other), merged(other, kept)]).toEqual([kept, kept]);
    }
    expect(merged(begun, tried("9C 5C", false))).toEqual(begun);
  });

  test("in any order, never keeps a result of other moves, and adds nothing a second time", () => {
    const tries = [undefined, tried("2C", false), tried("2C 3C", true, 1), tried("4C", true, 2)];
    const days = tries.flatMap((rassi) =>
      tries.map((ristiklappi) => day(JSON.parse(JSON.stringify({ rassi, ristiklappi })))),
    );
    for (const ours of days) {
      for (const theirs of days) {
        const both = mergeDays(ours, theirs);
        const right = day(both.tries).result?.scores ?? {};
        expect(right).toMatchObject(both.result?.scores ?? {});
        expect(needsResult(both)).toBe(
          Object.keys(right).length > Object.keys(both.result?.scores ?? {}).length,
        );
        expect(mergeDays(theirs, ours).tries).toEqual(both.tries);
        expect(mergeDays(both, theirs)).toBe(both);
        expect(isDay(both)).toBe(true);
      }
    }
  });
});

test("a friend is listed once, by their fullest link, and one's own link lists nobody", () => {
  const half: Friend = { ...AINO, scores: { rassi: [0, 21] } };
  expect([half, AINO, half, AINO].reduce(withFriend, blankDay(DATE)).friends).toEqual([AINO]);
  expect(
    withFriend(day({ rassi: tried("2C", true, AINO.id), ristiklappi: tried("2C") }), AINO).friends,
  ).toEqual([]);
});

test("a friend's name can come in a later link, and a link without one does not take it away", () => {
  const nameless = { ...AINO, name: "" };
  expect([nameless, AINO, nameless].reduce(withFriend, blankDay(DATE)).friends).toEqual([AINO]);
});

test("a link that is opened again does not change a friend's name back and forth", () => {
  const day = [AINO, { ...AINO, name: "Eino" }].reduce(withFriend, blankDay(DATE));
  expect(withFriend(day, AINO)).toBe(day);
});

test("days in a row end at a gap, at unfinished deals and at deals that were played late", () => {
  const streak = (third?: Try) => {
    const tries = [tried("2C"), tried("2C"), third, tried("2C")];
    const days = tries.map((rassi, ago) =>
      day(rassi ? { rassi } : {}, addDays("2027-01-01", -ago)),
    );
    return daysInARow(days, "2027-01-01");
  };
  const late = { ...tried("2C"), onTime: false };
  expect([tried("2C"), undefined, tried("2C", false), late].map(streak)).toEqual([4, 2, 2, 2]);
});

test("a date must be in the calendar", () => {
  expect(["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1", "0000-01-01"].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});
