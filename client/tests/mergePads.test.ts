import { expect, test } from "vitest";
import { fromFirstFormat } from "../src/storage/firstPads";
import { hasBeen, keptTwoWays, mergePads } from "../src/storage/mergePads";
import { type Pad, playOf, type Rounds } from "../src/storage/pad";

/** A round for each digit, which is its loser. */
const rounds = (losers: string): Rounds =>
  [...losers].map((loser) => ({ game: "rassi", loser: Number(loser), card: "5S", multiplier: 1 }));
const losersOf = (pad: Pad) => pad.rounds.map((round) => "loser" in round && round.loser).join("");

const LINE_UP = { game: "rassi", rules: {}, dealer: 0, names: ["Aino", "Eino"] };

function pad(id: string, losers: string, fields: Partial<Pad> = {}): Pad {
  const times = { noted: 1, changed: 1, renamed: [] };
  const rest = { left: {}, earlier: [], onPad: false, result: null, ...times };
  return { id, origins: [id], ...LINE_UP, rounds: rounds(losers), ...rest, ...fields };
}
const old = (losers: string, fields = {}) =>
  fromFirstFormat({ ...LINE_UP, rounds: rounds(losers), ended: 1, ...fields }) as Pad;

const merged = (ours: Pad[], theirs: Pad[]) => mergePads(ours, theirs).pads.map(losersOf);
const onThePad = (ours: Pad[], theirs: Pad[]) =>
  mergePads(ours, theirs).pads.flatMap(({ id, onPad }) => (onPad ? id : []));

test("the copy that goes further wins, in either direction", () => {
  expect(merged([pad("a", "01")], [pad("a", "012")])).toEqual(["012"]);
  expect(merged([pad("a", "012")], [pad("a", "01")])).toEqual(["012"]);
});

test("a correction wins over what it corrected, though it has fewer rounds", () => {
  const corrected = pad("a", "01", { earlier: [playOf(pad("a", "012"))], changed: 2 });
  expect(merged([pad("a", "012")], [corrected])).toEqual(["01"]);
  expect(merged([corrected], [pad("a", "012")])).toEqual(["01"]);
});

test("a name changed on one device and a round added on the other are both kept", () => {
  const renamed = pad("a", "0", { names: ["Aino", "Eikka"], renamed: [0, 2] });
  const { pads } = mergePads([renamed], [pad("a", "01", { changed: 3 })]);
  expect(pads.map((each) => [losersOf(each), each.names])).toEqual([["01", renamed.names]]);
});

test("two names that were changed on two devices are both kept", () => {
  const ours = pad("a", "0", { names: ["Aino", "Eikka"], renamed: [0, 2] });
  const theirs = pad("a", "0", { names: ["Ainu", "Eino"], renamed: [3, 0] });
  expect(mergePads([ours], [theirs]).pads[0]?.names).toEqual(["Ainu", "Eikka"]);
});

test("going home on one device is not undone by a correction on the other", () => {
  const earlier = [playOf(pad("a", "0"))];
  const ours = pad("a", "0", { left: { 2: 1 }, earlier, changed: 2 });
  const { pads } = mergePads([ours], [pad("a", "1", { earlier, changed: 3 })]);
  expect(pads.map(({ left }) => left)).toEqual([{ 2: 1 }, {}]);
});

test("a match that was recognised by its rounds is recognised on the way back too", () => {
  const theirs = old("01");
  expect(merged([theirs], mergePads([pad("a", "0")], [theirs]).pads)).toEqual(["01"]);
  const begunEmpty = { ...old("", { ended: undefined }), rounds: rounds("01"), changed: 2 };
  const there = mergePads([pad("b", "", { onPad: true })], [begunEmpty]).pads;
  expect(merged([begunEmpty], there)).toEqual(["01"]);
});

test("a match that went two ways is kept both ways, once on each device", () => {
  const there = mergePads([pad("a", "01")], [pad("a", "02")]);
  expect([there.pads.map(losersOf), there.merges]).toEqual([["01", "02"], ["two_ways"]]);
  expect(keptTwoWays([...there.pads, old("01"), old("02")]).size).toBe(2);
  expect(merged([pad("a", "02")], there.pads)).toEqual(["02", "01"]);
});

test("a pad with no id is the one with its players and dealer whose rounds begin alike", () => {
  expect(merged([pad("a", "01")], [old("012", { names: ["aino ", "Eino", ""] })])).toEqual(["012"]);
  expect(merged([old("012")], [old("01")])).toEqual(["012"]);
  expect(merged([old("01")], [old("012", { dealer: 1 }), old("02")])).toEqual(["01", "012", "02"]);
});

test("equal matches in one file stay two, and are not added again", () => {
  const file = () => [old("01"), old("01"), old("0")];
  expect(merged(mergePads([], file()).pads, file())).toEqual(["01", "01", "0"]);
});

test("a match that has been put away does not come back on the pad", () => {
  const ours = [pad("a", "01"), pad("b", "", { onPad: true, noted: 2 })];
  expect(onThePad(ours, [pad("a", "01", { onPad: true })])).toEqual(["b"]);
  expect(onThePad(ours.slice(0, 1), [old("01", { ended: undefined })])).toEqual([]);
});

test("our match stays on the pad, unless the other device has gone on from it", () => {
  const [ours, later] = [pad("a", "0", { onPad: true }), pad("b", "1", { onPad: true, noted: 2 })];
  expect(onThePad([ours], [later])).toEqual(["a"]);
  expect(onThePad([{ ...ours, rounds: [], names: ["Mummo"] }], [later])).toEqual(["a"]);
  expect(onThePad([ours], [pad("a", "0"), later])).toEqual(["b"]);
  expect(onThePad([], [later])).toEqual(["b"]);
  expect(onThePad([{ ...ours, rounds: [], noted: 3 }], [later])).toEqual(["b"]);
});

test.each([...Array(60).keys()])("three devices in random order %i", (seed) => {
  let state = seed + 1;
  function below(limit: number) {
    state = (state * 48271) % 2147483647;
    return state % limit;
  }
  const devices: Pad[][] = [[], [], []];
  const files: Pad[][] = [[]];
  for (let time = 2; time < 80; time++) {
    const [which, action] = [below(3), below(7)];
    const ours = devices[which] as Pad[];
    const place = below(ours.length || 1);
    const before = ours[place];
    if (action === 0 || !before) ours.push(pad(`match ${time}`, `${below(3)}`, { changed: time }));
    else if (action <= 3) {
      const now = losersOf(before);
      const next = rounds(
        [now + below(3), now.slice(0, -1) || "0", below(3) + now.slice(1)][action - 1] ?? "",
      );
      const earlier = [...before.earlier, ...(action > 1 ? [playOf(before)] : [])];
      ours[place] = { ...before, rounds: next, earlier, changed: time };
    } else if (action === 4) files.push([...ours]);
    else {
      const file = files[below(files.length)] as Pad[];
      const { pads } = mergePads(ours, file);
      for (const old of [...ours, ...file]) {
        expect(pads.some((each) => each.origins[0] === old.origins[0] && hasBeen(each, old))).toBe(
          true,
        );
      }
      expect(mergePads(pads, file).pads).toEqual(pads);
      devices[which] = pads;
    }
  }
});
