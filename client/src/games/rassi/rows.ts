import type { Box, Pose } from "../../table/geometry";
import { CARD_RATIO, cardBox, middle, overlap, range } from "../../table/geometry";
import type { Seating } from "../../table/seating";
import { playArea, type Zones } from "../../table/zones";
import type { RassiRules } from "../../wire";

export const ROW_HEIGHT = 30;

export function ringFits(zones: Zones, seats: number): boolean {
  const [w, h] = [zones.cloth.w / zones.unit, zones.cloth.h / zones.unit];
  return seats <= 4 || (h >= 400 && w >= (seats <= 6 ? 760 : 1000));
}

/** Whether open hands stay clear of the other players' plates. */
export function openHandsFit(
  { place }: Seating,
  { players: seats, cards }: RassiRules,
  near: number,
) {
  const plates = range(seats).map((seat) => place(seat).plate);
  const clear = (seat: number, card: Box) =>
    plates.every((plate, other) => other === seat || !overlap(card, plate));
  return range(seats)
    .filter((seat) => seat !== near)
    .every((seat) =>
      range(cards).every((index) => clear(seat, cardBox(place(seat).handCard(index, cards, true)))),
    );
}

/** A row's card in the open trick: the largest, and always at the row's end. */
function lastColumn(tray: Box): Pose {
  const w = Math.min(tray.w * 0.25, tray.h / CARD_RATIO);
  return { x: tray.x + tray.w - w / 2 - 3, y: middle(tray).y, w, angle: 0 };
}

/** A row's card in an earlier trick. */
export function column(tray: Box, index: number, tricks: number): Pose {
  const last = lastColumn(tray);
  if (index >= tricks - 1) return last;
  const step = (tray.w - last.w - 10) / (tricks - 1);
  return { ...last, x: tray.x + (index + 0.5) * step, w: Math.min(step - 1.5, last.w * 0.9) };
}

/** A row for each player and a column for each trick, where a ring would not fit. */
export function rows(zones: Zones, rules: RassiRules, last: number, trick: number): Seating {
  const { players: seats, cards: tricks } = rules;
  const { unit } = zones;
  const area = playArea(zones);
  const step = Math.min(area.h / seats, 76 * unit);
  const top = middle(area).y - (step * seats) / 2;
  const h = step - 3;
  const cards = Math.min(area.w * 0.51, tricks * (h / CARD_RATIO) + 10);
  const plate = { w: Math.min(area.w - cards - 4, 230 * unit), h: Math.min(h, 44 * unit) };
  const left = middle(area).x - (plate.w + 4 + cards) / 2;
  return {
    kind: "rows",
    place(seat) {
      const y = top + ((seat - last - 1 + seats) % seats) * step + 1.5;
      const tray = { x: left + plate.w + 4, y, w: cards, h };
      return {
        plate: { ...plate, x: left, y: y + (h - plate.h) / 2 },
        plateStyle: plate.h < 36 * unit || plate.w < 160 * unit ? "slim" : "row",
        tray,
        spot: lastColumn(tray),
        handCard(index, count, open) {
          if (open) return { ...column(tray, trick + index, tricks), w: column(tray, 0, tricks).w };
          const pose = column(tray, Math.max(trick, tricks - 2), tricks);
          const offset = index - (count - 1) / 2;
          return { ...pose, w: pose.w * 0.85, x: pose.x + offset * 0.6, angle: offset * 4 };
        },
      };
    },
    centre: area,
    // There is no room for the stock, so cards come from beyond the edge.
    stock: { x: middle(area).x, y: -60, w: 36, angle: 0 },
  };
}
