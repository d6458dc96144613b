import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { getGame } from "../src/games";
import { range } from "../src/table/geometry";
import { Playback } from "../src/table/playback";
import { isHeld } from "../src/table/usePlayback";
import type { Frame, GameEvent } from "../src/wire";
import { frame, ristiklappiView } from "./views";

const VIEW = ristiklappiView();
const PLAYED: GameEvent = { type: "played", seat: 1, card: "AS", from_stock: false };
const TRICK_WON: GameEvent = { type: "trick_won", seat: 1 };
const ROUND_ENDED: GameEvent = { type: "round_ended", round: 1 };
const WON = { ...VIEW, turn: null, winners: [1, 3] };

const move = (ply: number) => frame(ply, VIEW, [PLAYED]);
const moves = (first: number, count: number) => range(count).map((index) => move(first + index));
const trickEnd = (ply: number) => frame(ply, VIEW, [PLAYED, TRICK_WON]);

function roundEnd(ply: number): Frame {
  const events: GameEvent[] = [
    PLAYED,
    TRICK_WON,
    ROUND_ENDED,
    { type: "dealt", round: 2, dealer: 0 },
  ];
  return { ...frame(ply, { ...VIEW, round: 2 }, events), closing: { ...VIEW, turn: null } };
}

let playback: Playback;
/** Each scene that has been shown, as its ply and phase. */
let shown: string[];

const newPlayback = () =>
  new Playback(
    (each) => isHeld(getGame("ristiklappi"), each),
    (scene) => shown.push(`${scene.frame.ply} ${scene.phase}`),
  );

/** The milliseconds until playback has nothing more to do. */
function timeToRest(): number {
  const start = Date.now();
  vi.runAllTimers();
  return Date.now() - start;
}

beforeEach(() => {
  vi.useFakeTimers();
  shown = [];
  playback = newPlayback();
});

afterEach(() => {
  vi.useRealTimers();
  Object.assign(document, { hidden: false });
});

describe("moves", () => {
  test("that arrive together are shown one at a time, in order", () => {
    playback.add(moves(1, 2));
    playback.add([move(3)]);
    vi.advanceTimersByTime(300);
    expect(shown).toEqual(["1 open"]);
    expect(playback.newestQueued?.ply).toBe(3);
    vi.runAllTimers();
    expect(shown).toEqual(["1 open", "2 open", "3 open"]);
    expect(playback.newestQueued).toBeUndefined();
  });

  test("take less time at a faster pace", () => {
    const times = [1.6, 1, 0.5].map((slowness) => {
      playback.slowness = slowness;
      playback.add(moves(1, 3));
      return timeToRest();
    });
    expect(times).toEqual([...new Set(times)].sort((a, b) => b - a));
  });

  test.each([
    ["at the instant pace", () => Object.assign(playback, { slowness: 0 })],
    ["in a hidden tab", () => Object.assign(document, { hidden: true })],
  ])("are shown at once and without motion %s", (_, arrange) => {
    arrange();
    playback.add([move(1), trickEnd(2), move(3)]);
    expect(playback.scene).toMatchObject({ frame: { ply: 3 }, still: true });
  });

  test("hurry when many are waiting, but each can still be seen", () => {
    playback.add([move(1)]);
    const unhurried = timeToRest();
    playback.add(moves(2, 60));
    const hurried = timeToRest() / 60;
    expect(shown).toHaveLength(61);
    expect(hurried).toBeLessThan(unhurried / 2);
    expect(hurried).toBeGreaterThan(unhurried / 4);
  });

  test("wait while a finger is on the hand (T1)", () => {
    playback.freeze(true);
    playback.add([move(1)]);
    vi.runAllTimers();
    expect(shown).toEqual([]);
    playback.freeze(false);
    expect(shown).toEqual(["1 open"]);
  });

  test("are no longer shown once playback has stopped", () => {
    playback.add(moves(1, 3));
    playback.stop();
    vi.runAllTimers();
    expect(shown).toEqual(["1 open"]);
  });
});

describe("the table holds", () => {
  const turnedUp: GameEvent = {
    type: "turned_up",
    seat: 1,
    card: "KS",
    reason: "fourth_king",
    trick: 0,
  };

  test.each([
    ["a full trick (T3)", trickEnd(1)],
    ["a turned card (K8)", frame(1, VIEW, [turnedUp])],
  ])("%s for over a second", (_, held) => {
    playback.add([held, move(2)]);
    vi.advanceTimersByTime(1400);
    expect(shown).toEqual(["1 held"]);
    vi.runAllTimers();
    expect(shown).toEqual(["1 held", "1 open", "2 open"]);
  });

  test("a source's last trick for good", () => {
    playback.add([trickEnd(1)], () => true);
    vi.runAllTimers();
    expect(playback.scene).toMatchObject({ phase: "held", last: true });
  });
});

describe("a round's summary", () => {
  test("stays until it is dismissed, and the next round waits behind it", () => {
    playback.add([roundEnd(1), move(2)]);
    vi.runAllTimers();
    playback.add([move(3)]);
    vi.runAllTimers();
    expect(shown).toEqual(["1 held", "1 summary"]);
    playback.dismissSummary();
    vi.runAllTimers();
    expect(shown.slice(2)).toEqual(["1 open", "2 open", "3 open"]);
  });

  test("shows the round that ended, and the deal comes only after it", () => {
    const now = () => [playback.scene?.view.round, playback.scene?.events.map(({ type }) => type)];
    playback.add([roundEnd(1)]);
    expect(now()).toEqual([1, ["played", "trick_won"]]);
    vi.runAllTimers();
    expect(now()).toEqual([1, ["round_ended"]]);
    playback.dismissSummary();
    expect(now()).toEqual([2, ["dealt"]]);
  });

  test("is dismissed once by a double tap (T2)", () => {
    playback.add([roundEnd(1), move(2)]);
    vi.runAllTimers();
    playback.dismissSummary();
    playback.dismissSummary();
    expect(shown.at(-1)).toBe("1 open");
  });

  test("leads straight to the present if another round has ended behind it", () => {
    playback.add([roundEnd(1), ...moves(2, 3), roundEnd(5), move(6)]);
    vi.runAllTimers();
    expect(playback.roundsBehind).toBe(1);
    playback.dismissSummary();
    expect(shown.slice(2)).toEqual(["6 open"]);
    expect(playback.roundsBehind).toBe(0);
  });

  test("gives way to the present on catching up", () => {
    playback.add([roundEnd(1), ...moves(2, 3)]);
    vi.runAllTimers();
    playback.catchUp();
    expect(shown.slice(2)).toEqual(["4 open"]);
  });

  test("of the match's last round cannot be dismissed", () => {
    playback.add([{ ...frame(1, WON, [PLAYED, TRICK_WON, ROUND_ENDED]), closing: WON }]);
    vi.runAllTimers();
    playback.dismissSummary();
    expect(shown).toEqual(["1 held", "1 summary"]);
  });
});

describe("a jump", () => {
  test("drops the queue, and shows its frame at once and without motion", () => {
    playback.add(moves(1, 5));
    playback.jump(move(20));
    expect(playback.scene).toMatchObject({ still: true, events: [] });
    playback.add([move(21)]);
    expect(shown).toEqual(["1 open", "20 open", "21 open"]);
  });

  test("can bring back a summary first (T7)", () => {
    playback.jump(move(20), true);
    playback.dismissSummary();
    expect(shown).toEqual(["20 summary", "20 open"]);
  });

  test("to a finished match shows its result", () => {
    playback.jump(frame(99, WON));
    expect(shown).toEqual(["99 summary"]);
  });

  test("to a new match deals the cards, but only on arrival", () => {
    playback.jump(frame(0, VIEW));
    expect(playback.scene).toMatchObject({ still: false, events: [{ type: "dealt" }] });
    playback.jump(frame(0, VIEW));
    expect(playback.scene).toMatchObject({ still: true, events: [] });
  });
});

test("T5: the log has each event once it is shown, and keeps only the latest", () => {
  playback.add([move(1), trickEnd(2)]);
  expect(playback.log.map(({ event }) => event)).toEqual([PLAYED]);
  vi.runAllTimers();
  expect(playback.log.map(({ event }) => event)).toEqual([PLAYED, PLAYED, TRICK_WON]);
  playback.add(moves(3, 97));
  vi.runAllTimers();
  expect(playback.log.map(({ id }) => id)).toEqual(range(40).map((index) => 61 + index));
});
