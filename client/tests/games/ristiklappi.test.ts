import { describe, expect, test } from "vitest";
import { cardBox } from "../../src/table/geometry";
import type { GameEvent, Pile, RistiklappiTrick } from "../../src/wire";
import { bounds, collisions, layOut, outside, PHONE, SCREENS } from "../layouts";
import { ristiklappiView, ristiklappiTrick as trick } from "../views";

const EARLY_QUEEN = trick("9C QD 8C 7C");
const LATE_KING = trick("9D KH 8D 7D", 2, true);

/** Seat 0's team has taken `tricks`, and the other team one more. */
function afterTricks(tricks: RistiklappiTrick[], dirt: Pile["dirt"], open = trick("")) {
  return ristiklappiView({
    tricks: [trick("6C 6D 6H 6S", 1), ...tricks],
    trick: open,
    piles: [
      { tricks: tricks.length, points: 0, dirt },
      { tricks: 1, points: 0, dirt: "clean" },
    ],
  });
}

type Table = ReturnType<typeof layOut>;
const pile = ({ sprites }: Table, team: number) =>
  sprites.filter(({ key }) => key.includes(`pile:${team}`));

describe.each(SCREENS)("at $name", (viewport) => {
  const view = afterTricks([EARLY_QUEEN, LATE_KING], "cleaned", trick("AC AD AH AS"));
  const table = layOut(view, viewport);

  test("every card is on the screen", () => {
    const cards = table.sprites.map(({ pose }) => bounds(pose));
    expect(outside(table.surface, cards)).toEqual([]);
  });

  test("the stock and the piles are clear of the plates, the trick and each other", () => {
    const tops = [0, 1].flatMap((team) => pile(table, team).slice(0, 1));
    const stacks = [table.seating.stock, ...tops.map(({ pose }) => pose)].map(cardBox);
    const played = view.trick.cards.map((card) => cardBox(table.spriteOf(card).pose));
    expect(stacks).toHaveLength(3);
    expect(collisions(stacks, [...stacks, ...table.plates, ...played])).toEqual([]);
  });
});

test.each([0, 1, 2, 3])("seat %i has its own team's pile on the near side", (seat) => {
  const table = layOut({ ...afterTricks([EARLY_QUEEN], "dirty"), seat });
  const y = (team: number) => pile(table, team % 2)[0]?.pose.y ?? Number.NaN;
  expect(y(seat)).toBeGreaterThan(y(seat + 1));
});

test("the cards that the view names lie face up on their team's pile", () => {
  const view = { ...afterTricks([EARLY_QUEEN, LATE_KING], "cleaned"), hand: [] };
  const table = layOut({ ...view, face_up: [["QD", "KH"], []] });
  const faces = table.sprites.filter(({ card }) => card);
  const y = pile(table, 0)[0]?.pose.y;
  expect(faces).toMatchObject(["QD", "KH"].map((card) => ({ card, pose: { y } })));
});

test("T3: a held trick is not on the winners' pile yet, and then leaves for it", () => {
  const [before, view] = [afterTricks([], "clean"), afterTricks([EARLY_QUEEN], "dirty")];
  const events: GameEvent[] = [{ type: "trick_won", seat: 0 }];
  const held = layOut(view, PHONE, { phase: "held", events, before });
  expect(pile(held, 0)).toEqual([]);
  expect(held.spriteOf("9C").look).toBe("winning");
  expect(pile(layOut(view), 0)).toMatchObject([{ pose: { y: held.spriteOf("8C").exit?.y } }]);
});

test("a card played from the stock flies from the stock, and shows its points", () => {
  const { spriteOf, seating } = layOut(
    ristiklappiView({ trick: { ...trick("AC 10D"), from_stock: [1] } }),
  );
  expect(spriteOf("10D")).toMatchObject({ from: seating.stock, badge: 10 });
  expect(spriteOf("AC").from).not.toEqual(seating.stock);
});

test("K8: a turned card is shown once, in the middle, though it is in the hand already", () => {
  const view = ristiklappiView({ hand: ["2C", "KS"] });
  const events: GameEvent[] = [
    { type: "turned_up", seat: 0, card: "KS", reason: "fourth_king", trick: 0 },
  ];
  const { sprites, seating } = layOut(view, PHONE, { phase: "held", events });
  const { x, y } = seating.place(0).spot;
  expect(sprites.filter(({ card }) => card === "KS")).toMatchObject([{ pose: { x, y } }]);
});
