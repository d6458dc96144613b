import { type Box, middle, type Pose, TALL } from "../../table/geometry";
import type { Seating } from "../../table/seating";
import { playArea, type Zones } from "../../table/zones";

export const TRICKS = 6;
export const ROW_HEIGHT = 30;

/** One of a row's six cards. */
export function column(tray: Box, index: number): Pose {
  const step = tray.w / TRICKS;
  const w = Math.min(step - 2, tray.h / TALL);
  return { x: tray.x + (index + 0.5) * step, y: middle(tray).y, w, turn: 0 };
}

/** A row for each player and a column for each trick, where a ring would not fit. */
export function rows(zones: Zones, seats: number, last: number, trick: number): Seating {
  const area = playArea(zones);
  const step = Math.min(area.h / seats, 72 * zones.unit);
  const top = middle(area).y - (step * seats) / 2;
  const h = step - 3;
  const cards = Math.min(area.w * 0.53, TRICKS * (h / TALL + 3));
  const plate = {
    w: Math.min(area.w - cards - 4, 230 * zones.unit),
    h: Math.min(h, 44 * zones.unit),
  };
  const left = middle(area).x - (plate.w + 4 + cards) / 2;
  return {
    kind: "rows",
    place(seat) {
      const y = top + ((seat - last - 1 + seats) % seats) * step + 1.5;
      const tray = { x: left + plate.w + 4, y, w: cards, h };
      return {
        plate: { ...plate, x: left, y: y + (h - plate.h) / 2 },
        tray,
        spot: column(tray, trick),
        held(index, count, open) {
          if (open) return column(tray, TRICKS - count + index);
          const pose = column(tray, TRICKS - 1);
          const w = pose.w * 0.8;
          return { ...pose, w, x: pose.x + (index - (count - 1) / 2) * w * 0.06 };
        },
      };
    },
    centre: area,
    // There is no room for the stock, so cards come from beyond the edge.
    stock: { x: middle(area).x, y: -60, w: 36, turn: 0 },
  };
}
