import { describe, expect, test } from "vitest";
import { handSlots, zones } from "../src/table/zones";
import { bounds, collisions, DESKTOP, outside, PHONE, SCREENS, screen } from "./layouts";

const NEEDS = { hand: true, cloth: 270, advice: 0 };
const LARGE_TEXT = [
  screen(320, 568, 2),
  screen(640, 360, 2),
  screen(1280, 800, 2),
  screen(1920, 950, 1.5),
];

test("a phone stacks the zones, a phone on its side splits them, and a desktop is wide", () => {
  const shapes = [PHONE, screen(640, 360), DESKTOP].map((each) => zones(each, NEEDS).shape);
  expect(shapes).toEqual(["tall", "split", "wide"]);
});

test.each(SCREENS)("at $name the table needs no scrolling", (viewport) => {
  expect(zones(viewport, NEEDS).height).toBe(viewport.height);
});

test("T5: with doubled text a phone's table scrolls, and its cloth is not squeezed", () => {
  const { height, cloth, unit } = zones(screen(320, 568, 2), NEEDS);
  expect(height).toBeGreaterThan(PHONE.height);
  expect(cloth.h).toBeCloseTo(NEEDS.cloth * unit);
});

test("someone with no hand gets its room for the cloth", () => {
  const watching = zones(PHONE, { ...NEEDS, hand: false });
  expect(watching.cloth.h).toBeGreaterThan(zones(PHONE, NEEDS).cloth.h + 80);
});

test.each([PHONE, DESKTOP])("T1: at $name a notice moves no card of the hand", (viewport) => {
  const [plain, noticed] = [0, 50].map((top) => zones(viewport, { ...NEEDS, top }).hand);
  expect({ ...noticed, y: Math.round((noticed?.y ?? 0) + 50) }).toEqual({
    ...plain,
    y: Math.round(plain?.y ?? 0),
  });
});

describe.each([...SCREENS, ...LARGE_TEXT])("at $name", (viewport) => {
  const parts = zones(viewport, NEEDS);
  const { head, cloth, prompt, hand } = parts;
  const surface = { x: 0, y: 0, w: viewport.width, h: parts.height };

  test("the zones are on the screen, and apart", () => {
    expect(outside(surface, [head, cloth, prompt, hand])).toEqual([]);
    expect(collisions([head, cloth, prompt, hand])).toEqual([]);
  });

  test("advice covers neither the head, the cloth, the prompt nor the hand", () => {
    const advised = zones(viewport, { ...NEEDS, advice: 80 });
    expect(advised.advice.h).toBeGreaterThanOrEqual(80);
    expect(collisions([advised.advice], [advised.cloth, advised.prompt, advised.hand])).toEqual([]);
    expect(collisions([advised.advice], [advised.head])).toEqual([]);
    expect(advised.head.h).toBeGreaterThanOrEqual(44);
  });

  test.each([1, 5, 6, 7])("T1: each of %i cards has a 44 px target of its own", (count) => {
    const slots = handSlots(parts, count);
    const targets = slots.map(({ target }) => target);
    const cards = slots.map(({ pose }) => bounds(pose));
    expect(Math.min(...targets.flatMap(({ w, h }) => [w, h]))).toBeGreaterThanOrEqual(44);
    expect(collisions(targets)).toEqual([]);
    expect(outside(surface, [...targets, ...cards])).toEqual([]);
    for (const { pose, target } of slots) {
      expect(outside(target, [{ ...pose, w: 0, h: 0 }])).toEqual([]);
    }
  });
});
