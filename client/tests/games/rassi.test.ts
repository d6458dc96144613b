import { describe, expect, test } from "vitest";
import { ranked } from "../../src/games/rassi/Summary";
import { cardBox, range } from "../../src/table/geometry";
import type { MatchState } from "../../src/wire";
import {
  bounds,
  collisions,
  DESKTOP,
  layOut,
  outside,
  PHONE,
  PLAYER_COUNTS,
  SCREENS,
} from "../layouts";
import { rassiView } from "../views";

describe.each(SCREENS)("at $name", (viewport) => {
  test.each(PLAYER_COUNTS)("%i players' cards stay on the screen all round", (players) => {
    for (const played of range(6 * players + 1)) {
      const { sprites, surface } = layOut(rassiView(players, played), viewport);
      const inPlay = sprites.filter(({ key }) => !key.startsWith("stock"));
      expect(inPlay).toHaveLength(6 * players);
      const cards = inPlay.map(({ pose }) => bounds(pose));
      expect(outside(surface, cards)).toEqual([]);
    }
  });

  test.each(PLAYER_COUNTS)("R8: all that %i players have played stays in sight", (players) => {
    const { sprites, plates } = layOut(rassiView(players, 6 * players), viewport);
    const cards = sprites.filter(({ card }) => card).map(({ pose }) => cardBox(pose));
    const ranks = cards.map((box) => ({ ...box, w: box.w / 2, h: box.h / 2 }));
    expect(ranks).toHaveLength(6 * players);
    expect(collisions(ranks)).toEqual([]);
    expect(collisions(cards, plates)).toEqual([]);
  });

  test.each(PLAYER_COUNTS)("%i open hands cover nobody else's plate", (players) => {
    const view = rassiView(players);
    const { tricks } = rassiView(players, 6 * players);
    const openHands = range(players).map((seat) => tricks.map(({ cards }) => cards[seat] ?? ""));
    const { spriteOf, plates } = layOut(view, viewport, { openHands });
    const covered = openHands.flatMap((hand, seat) => {
      const cards = hand.map((card) => cardBox(spriteOf(card).pose));
      return collisions(cards, plates).filter(([, owner]) => owner !== seat);
    });
    expect(covered).toEqual([]);
  });
});

test("a phone has a ring for up to four and rows for more, and a desktop has a ring for nine", () => {
  const kind = (players: number, viewport = PHONE) =>
    layOut(rassiView(players), viewport).seating.kind;
  expect([kind(4), kind(5), kind(9, DESKTOP)]).toEqual(["ring", "rows", "ring"]);
});

test("rows follow the order of play, and end with the reader's", () => {
  const { plates } = layOut(rassiView(5, 0, { seat: 2 }));
  const downwards = [...plates.entries()].sort(([, a], [, b]) => a.y - b.y);
  expect(downwards.map(([seat]) => seat)).toEqual([3, 4, 0, 1, 2]);
});

test("the stock is in sight only while someone may swap", () => {
  const hidden = (question: "free" | null) => {
    const { seating, surface } = layOut(rassiView(4, 0, { question }));
    return collisions([cardBox(seating.stock)], [surface]).length === 0;
  };
  expect([hidden("free"), hidden(null)]).toEqual([false, true]);
});

test("T3: a full trick lies with its winner marked while it is held, and is then put aside", () => {
  const view = rassiView(3, 3);
  const looks = (phase: "held" | "open") => {
    const { spriteOf } = layOut(view, PHONE, { phase, events: [{ type: "trick_won", seat: 1 }] });
    return view.tricks[0]?.cards.map((card) => spriteOf(card).look);
  };
  expect(looks("held")).toEqual([undefined, "winning", undefined]);
  expect(looks("open")).toEqual(["past", "past", "past"]);
});

test("cards get the badges that the view gives, from the trick that it names", () => {
  const hand = ["AS", "X1", "KS"];
  const badges = (played: number) => {
    const { spriteOf } = layOut(rassiView(2, played, { hand }));
    return hand.map((card) => spriteOf(card).badge);
  };
  expect(badges(8)).toEqual([undefined, undefined, undefined]);
  expect(badges(10)).toEqual([1, 1, undefined]);
});

test("the standings put those still in first, and then whoever lasted longest", () => {
  const state = { scores: [31, 12, 58, 40, 9], out: [0, 2, 3] } as MatchState;
  expect(ranked(state).map(([seat]) => seat)).toEqual([4, 1, 3, 2, 0]);
});
