import { describe, expect, test } from "vitest";
import type { GameEvent } from "../src/wire";
import { layOut, PHONE } from "./layouts";
import { rassiView, ristiklappiView } from "./views";

const view = ristiklappiView();
const card = "2H";
const resting = layOut(view).spriteOf(card);
const keys = ({ sprites }: ReturnType<typeof layOut>) => sprites.map(({ key }) => key);

test("only the reader's own cards are face up", () => {
  const { sprites } = layOut(view);
  expect(sprites.flatMap((sprite) => sprite.card ?? [])).toEqual(view.hand);
  expect(layOut({ ...view, seat: null, hand: [] }).sprites.filter((s) => s.card)).toEqual([]);
});

test("a replay with open hands shows every player's cards", () => {
  const openHands = [view.hand, ["AC", "AD"], ["KC"], ["QC"]];
  const { sprites } = layOut(view, PHONE, { openHands });
  expect(sprites.flatMap((sprite) => sprite.card ?? [])).toEqual(openHands.flat());
});

describe("a card in the hand", () => {
  test("rises when selected, and no other card moves (T1)", () => {
    const { sprites, spriteOf } = layOut(view, PHONE, { hand: { selected: card } });
    expect(spriteOf(card).look).toBe("chosen");
    expect(spriteOf(card).pose.y).toBeLessThan(resting.pose.y - 5);
    const others = (all: typeof sprites) => all.filter((sprite) => sprite.card !== card);
    expect(others(sprites)).toEqual(others(layOut(view).sprites));
  });

  test("is dimmed and lowered when barred, even under the mouse", () => {
    const barred = layOut(view, PHONE, { hand: { barred: [card], hovered: card } }).spriteOf(card);
    expect(barred.look).toBe("dim");
    expect(barred.pose.y).toBeGreaterThan(resting.pose.y);
  });

  test("goes to the trick as soon as it is sent", () => {
    const { spriteOf, seating } = layOut(view, PHONE, { hand: { pending: card } });
    expect(spriteOf(card).pose).toEqual(seating.place(0).spot);
  });

  test("keeps its key in the trick, so that it glides there", () => {
    const [before, after] = [layOut(rassiView(4)), layOut(rassiView(4, 1))];
    expect(after.spriteOf("2C").pose).not.toEqual(before.spriteOf("2C").pose);
    expect(after.spriteOf("2C").key).toBe(before.spriteOf("2C").key);
  });
});

test("when an opponent plays, the first of their backs leaves and the rest keep their keys", () => {
  const [before, after] = [keys(layOut(rassiView(4, 1))), keys(layOut(rassiView(4, 2)))];
  expect(before.filter((key) => !after.includes(key))).toEqual(["1:1:0"]);
});

test("H2: nothing but the stock is reused in the next round", () => {
  const next = keys(layOut({ ...view, round: 2 }));
  const reused = keys(layOut(view)).filter((key) => next.includes(key));
  expect(reused.filter((key) => !key.startsWith("stock"))).toEqual([]);
});

test("the stock thins as it is used, and is gone when empty", () => {
  const depth = (stock: number) =>
    keys(layOut({ ...view, stock })).filter((key) => key.startsWith("stock")).length;
  expect([28, 7, 1, 0].map(depth)).toEqual([5, 2, 1, 0]);
});

test("a deal goes round one card at a time, from the dealer's left", () => {
  const events: GameEvent[] = [{ type: "dealt", round: 1, dealer: 1 }];
  const dealt = layOut({ ...view, dealer: 1 }, PHONE, { events })
    .sprites.filter(({ from }) => from)
    .sort((a, b) => (a.delay ?? 0) - (b.delay ?? 0));
  const seats = dealt.map(({ card, key }) => (card ? "0" : key.split(":")[1]));
  expect(seats.join("")).toBe("2301".repeat(6));
});
