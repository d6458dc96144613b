import { expect, test } from "vitest";
import { cardBox, inset, middle, overlap, tilted } from "../src/table/geometry";

const BOX = { x: 10, y: 20, w: 30, h: 40 };

test.each([
  ["shares a corner's area", { x: 39, y: 59 }, true],
  ["only touches its right edge", { x: 40 }, false],
  ["only touches its left edge", { x: -20 }, false],
  ["lies below it", { y: 60 }, false],
  ["lies above it", { y: -20 }, false],
])("whether a box overlaps one that %s", (_, moved, expected) => {
  expect(overlap(BOX, { ...BOX, ...moved })).toBe(expected);
});

test("a card's box is centred on its pose, and has a playing card's shape", () => {
  expect(cardBox({ x: 100, y: 200, w: 50, angle: 0 })).toEqual({ x: 75, y: 165, w: 50, h: 70 });
});

test("an inset box keeps its middle", () => {
  expect(inset(BOX, 2, 5)).toMatchObject({ w: 26, h: 30 });
  expect(middle(inset(BOX, 2, 5))).toEqual({ x: 25, y: 40 });
});

test("cards tilt both ways within the limit, and each the same way whenever it is drawn", () => {
  const cards = ["2C", "3C", "4C", "5D", "6D", "7H", "10H", "QS", "KS", "AS", "X1"];
  const tilts = () => cards.map((card) => tilted({ x: 0, y: 0, w: 50, angle: 0 }, card, 3).angle);
  expect([Math.min(...tilts()), Math.max(...tilts())]).toEqual([-3, 3]);
  expect(tilts()).toEqual(tilts());
});
