import { around, type Box, clamp, middle, type Pose, range, TALL } from "./geometry";
import { playArea, type Zones } from "./zones";

/** One player's part of the cloth. */
export interface Place {
  plate: Box;
  /** Where this player's card goes in the open trick. */
  spot: Pose;
  /** The room in front of the player, for cards that stay there. */
  tray: Box;
  /** Where the player holds one of `count` cards. An open hand is spread to show every rank. */
  held(index: number, count: number, open: boolean): Pose;
}

export interface Seating {
  kind: "ring" | "rows";
  place(seat: number): Place;
  centre: Box;
  stock: Pose;
}

type Side = "near" | "left" | "far" | "right";

/** The least height of a cloth with a ring on it. */
export const RING_HEIGHT = 270;

const isRoomy = (zones: Zones) => zones.cloth.w >= 640 * zones.unit;

export function ringFits(zones: Zones, seats: number): boolean {
  const [w, h] = [zones.cloth.w / zones.unit, zones.cloth.h / zones.unit];
  return seats <= 4 || (h >= 400 && w >= (seats <= 6 ? 700 : 940));
}

/** Clockwise from the near side: each chair's side, and its offset from that side's middle. */
function chairs(seats: number): [Side, number][] {
  const beside = seats <= 2 ? 0 : seats <= 6 ? 1 : 2;
  const along = (side: Side, count: number, direction: number) =>
    range(count).map((index): [Side, number] => [side, (index - (count - 1) / 2) * direction]);
  return [
    ["near", 0],
    ...along("left", beside, -1),
    ...along("far", seats - 1 - 2 * beside, 1),
    ...along("right", beside, 1),
  ];
}

/** The sizes that all places of a ring share. */
function measures(zones: Zones, seats: number, trays: boolean) {
  const { zoom, unit } = zones;
  const area = playArea(zones);
  const roomy = isRoomy(zones);
  const across = Math.max(1, chairs(seats).filter(([side]) => side === "far").length);
  const plate = { w: roomy ? 164 * unit : Math.min(area.w * 0.39, 150 * unit), h: 40 * unit };
  const [peek, gap] = [(roomy ? 24 : 19) * zoom, (roomy ? 8 : 4) * zoom];
  const tray = (roomy ? 46 : 36) * zoom;
  const top = area.y + peek + plate.h + (roomy && trays ? tray + gap : 0);
  const bottom = area.y + area.h - plate.h - gap;
  const free = area.w - 2 * (roomy ? plate.w + 3 * gap : trays ? area.w * 0.22 : 30);
  const card = Math.min(
    (bottom - top - 5 * gap) / 2 / TALL,
    free / (across + 2) - gap,
    roomy ? 96 * zoom : area.w - 2 * plate.w - 2 * gap,
  );
  const step = across > 1 ? Math.min(free / (across + 2), card * 1.7) : card + gap * 1.5;
  const centre = { x: middle(area).x, y: (top + bottom) / 2 };
  return { area, roomy, across, plate, peek, gap, tray, bottom, card, step, centre };
}

type Measures = ReturnType<typeof measures>;

function plateAt(m: Measures, side: Side, offset: number): Box {
  const { area, plate, centre } = m;
  const x = centre.x - plate.w / 2;
  if (side === "near") return { ...plate, x, y: m.bottom };
  if (side === "far") return { ...plate, x: x + offset * plate.w * 1.16, y: area.y + m.peek };
  const edge = (area.w - plate.w) / 2;
  const reach = m.roomy ? Math.min(edge - m.gap, ((m.across + 3.6) * m.step + plate.w) / 2) : edge;
  // On a phone the plates at the sides sit above their cards, where the cloth is widest.
  const y = m.roomy
    ? centre.y - plate.h * 0.7 + offset * (plate.h + m.tray + m.peek + 4 * m.gap)
    : centre.y - (m.card * TALL) / 2 - plate.h - 2 * m.gap;
  return { ...plate, x: x + (side === "left" ? -reach : reach), y };
}

function spotAt(m: Measures, side: Side, offset: number): Pose {
  const row = m.card * TALL + m.gap * 1.5;
  const edge = ((m.across + 1) / 2) * m.step;
  const { x, y } = {
    near: { x: 0, y: row / 2 },
    far: { x: offset * m.step, y: -row / 2 },
    left: { x: -edge, y: offset * row },
    right: { x: edge, y: offset * row },
  }[side];
  return { x: m.centre.x + x, y: m.centre.y + y, w: m.card, turn: 0 };
}

function trayAt(m: Measures, side: Side, plate: Box): Box {
  const { area, gap, tray: h } = m;
  if (side === "near" || (side === "far" && !m.roomy)) {
    const x = plate.x + plate.w + gap;
    return { x, y: plate.y + plate.h - h, w: Math.min(plate.w, area.x + area.w - x), h };
  }
  const y = plate.y + plate.h + gap;
  if (m.roomy) return { ...plate, y, h };
  const w = area.w / 2 - m.step - m.card / 2 - gap;
  return { x: side === "left" ? plate.x : plate.x + plate.w - w, y, w, h: 2 * h };
}

/** A fan that shows above the plate, as cards do above a hand. */
function fanBehind(plate: Box, peek: number): Place["held"] {
  return (index, count, open) => {
    const offset = index - (count - 1) / 2;
    const w = peek * 1.4;
    const step = open ? Math.min(w, (plate.w - w) / Math.max(1, count - 1)) : w * 0.42;
    const y = plate.y - peek + (w * TALL) / 2 + (open ? 0 : 2 + offset ** 2 * 0.7);
    return { x: middle(plate).x + offset * step, y, w, turn: open ? 0 : offset * 6 };
  };
}

/** Players around the cloth with `near` at the bottom, and the trick between them. */
export function ring(zones: Zones, seats: number, near: number, trays: boolean): Seating {
  const m = measures(zones, seats, trays);
  const { area, centre } = m;
  const w = clamp(40, m.card * 0.78, area.w * 0.15);
  const reach = Math.min(area.w / 2 - w / 2 - 3 * m.gap, m.plate.w * 1.5);
  return {
    kind: "ring",
    place(seat) {
      const [side, offset] = chairs(seats)[(seat - near + seats) % seats] ?? ["near", 0];
      const plate = plateAt(m, side, offset);
      const [spot, tray] = [spotAt(m, side, offset), trayAt(m, side, plate)];
      return { plate, spot, tray, held: fanBehind(plate, m.peek) };
    },
    centre: around(centre.x, centre.y, 3 * m.card, 2 * m.card * TALL),
    stock: {
      x: centre.x - reach,
      y: area.y + area.h - (w * TALL) / 2 - 12 * zones.unit,
      w,
      turn: 0,
    },
  };
}
