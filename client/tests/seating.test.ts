import { describe, expect, test } from "vitest";
import { cardBox, middle, range } from "../src/table/geometry";
import { ring } from "../src/table/seating";
import { zones } from "../src/table/zones";
import { collisions, DESKTOP, layOut, outside, PLAYER_COUNTS, SCREENS } from "./layouts";
import { rassiView, ristiklappiView } from "./views";

const TABLES = [
  { name: "Ristiklappi", view: ristiklappiView() },
  ...PLAYER_COUNTS.map((players) => ({ name: `Rassi for ${players}`, view: rassiView(players) })),
  ...[2, 4, 7].map((players) => ({
    name: `Kurkku for ${players}`,
    view: rassiView(players, 0, {}, 7),
  })),
];

describe.each(SCREENS)("at $name", (viewport) => {
  describe.each(TABLES)("in $name", ({ view }) => {
    const { plates, seating, zones, sprites } = layOut(view, viewport);
    const spots = plates.map((_, seat) => cardBox(seating.place(seat).spot));

    test("the plates and a full trick lie on the cloth, and none covers another", () => {
      expect(outside(zones.cloth, [...plates, ...spots])).toEqual([]);
      expect(collisions([...plates, ...spots])).toEqual([]);
    });

    test("no hand touches another player's plate", () => {
      const touched = range(plates.length).flatMap((seat) => {
        const hand = sprites.filter(({ key, card }) =>
          seat ? key.startsWith(`1:${seat}:`) : card,
        );
        expect(hand).toHaveLength(view.hand.length);
        const cards = hand.map(({ pose }) => cardBox(pose));
        return collisions(cards, plates).filter(([, owner]) => seat === 0 || owner !== seat);
      });
      expect(touched).toEqual([]);
    });
  });
});

test.each(PLAYER_COUNTS)("a ring of %i goes clockwise from the reader at the bottom", (seats) => {
  const near = seats - 1;
  const { place, centre } = ring(
    zones(DESKTOP, { hand: true, cloth: 270, advice: 0 }),
    seats,
    near,
    true,
  );
  const bearings = range(seats).map((step) => {
    const [plate, origin] = [middle(place((near + step) % seats).plate), middle(centre)];
    const degrees = (Math.atan2(origin.x - plate.x, plate.y - origin.y) * 180) / Math.PI;
    return Math.round(degrees + 360) % 360;
  });
  expect(bearings[0]).toBe(0);
  expect(bearings).toEqual([...new Set(bearings)].sort((a, b) => a - b));
});
