import { type Box, boxAround, CARD_RATIO, clamp, middle, type Pose, range } from "./geometry";
import { playArea, type Zones } from "./zones";

/** One player's part of the cloth. */
interface Place {
  plate: Box;
  /** How the plate's contents are arranged in its box. */
  plateStyle: "large" | "small" | "upright" | "row" | "slim";
  /** Where this player's card goes in the open trick. */
  spot: Pose;
  /** The room in front of the player, for cards that stay there. */
  tray: Box;
  /** Where the player holds one of `count` cards. An open hand is spread to show every rank. */
  handCard(index: number, count: number, open: boolean): Pose;
}

export interface Seating {
  kind: "ring" | "rows";
  place(seat: number): Place;
  /** The area of the open trick. */
  centre: Box;
  stock: Pose;
}

type Side = "near" | "left" | "far" | "right";

/** The least height of a cloth with a ring on it. */
export const RING_HEIGHT = 270;

const isLarge = (zones: Zones) => zones.cloth.w >= 640 * zones.unit;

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

/** The width of a card in the trick, and how far from the centre the outermost ones lie. */
function trickShape(room: { w: number; h: number }, across: number, gap: number, largest: number) {
  const fit = (columns: number, rows: number) =>
    Math.min(room.w / columns - 1.5 * gap, (room.h - 6 * gap) / rows / CARD_RATIO, largest);
  const [card, stacked] = [fit(across + 2, 2), fit(2.2, 3.3)];
  // On a tall phone the cards are larger if the two at the sides lie between the other two.
  if (across === 1 && stacked > card * 1.1) {
    return { card: stacked, reach: { x: stacked / 2 + gap, y: stacked * CARD_RATIO + 1.5 * gap } };
  }
  const x = Math.min((room.w - card) / 2 - gap, across > 1 ? (across + 1) * card : card + 3 * gap);
  return { card, reach: { x, y: Math.min(room.h / 4, (card * CARD_RATIO) / 2 + 2 * gap) } };
}

/** The sizes that all places of a ring share. */
function measures(zones: Zones, seats: number, trays: boolean) {
  const { zoom, unit } = zones;
  const area = playArea(zones);
  const large = isLarge(zones);
  const across = Math.max(1, chairs(seats).filter(([side]) => side === "far").length);
  const plate = large
    ? { w: 176 * unit, h: 44 * unit }
    : { w: Math.min(area.w * 0.39, 150 * unit), h: 38 * unit };
  // On a phone, the plates at the sides stand upright to leave room for the trick.
  const sidePlate = large ? plate : { w: area.w * 0.225, h: (trays ? 62 : 48) * unit };
  const [peek, gap, tray] = large
    ? [28 * zoom, 8 * zoom, 46 * zoom]
    : [19 * zoom, 4 * zoom, 36 * zoom];
  const top = area.y + peek + plate.h + (large && trays ? tray + gap : 0);
  const bottom = area.y + area.h - plate.h - gap;
  const free = area.w - 2 * (sidePlate.w + (large ? 3 : 1) * gap);
  const room = { w: free, h: bottom - top };
  const { card, reach } = trickShape(room, across, gap, (seats > 6 || !large ? 76 : 96) * zoom);
  const centre = { x: middle(area).x, y: (top + bottom) / 2 };
  // Plates at the sides move up to make room for the trays under them.
  const lift = trays ? tray * 0.55 : 0;
  return {
    area,
    large,
    across,
    plate,
    sidePlate,
    peek,
    gap,
    tray,
    bottom,
    card,
    reach,
    centre,
    lift,
  };
}

type Measures = ReturnType<typeof measures>;

function plateAt(m: Measures, side: Side, offset: number): Box {
  const { area, plate, sidePlate, centre, gap } = m;
  const x = centre.x - plate.w / 2;
  if (side === "near") return { ...plate, x, y: m.bottom };
  if (side === "far") return { ...plate, x: x + offset * plate.w * 1.14, y: area.y + m.peek };
  const edge = (area.w - sidePlate.w) / 2 - (m.large ? gap : 0);
  const reach = Math.min(edge, m.reach.x + m.card * 1.4 + sidePlate.w / 2);
  const y = centre.y - m.lift + offset * (sidePlate.h + m.tray + m.peek + 3 * gap);
  return boxAround(centre.x + (side === "left" ? -reach : reach), y, sidePlate.w, sidePlate.h);
}

function spotAt(m: Measures, side: Side, offset: number): Pose {
  const { reach, centre, card, across, plate } = m;
  const step = Math.min(plate.w, (2 * (reach.x - card * 1.35)) / Math.max(1, across - 1));
  const [x, y] = {
    near: [0, reach.y] as const,
    far: [offset * step, -reach.y] as const,
    left: [-reach.x, offset * 1.9 * reach.y] as const,
    right: [reach.x, offset * 1.9 * reach.y] as const,
  }[side];
  return { x: centre.x + x, y: centre.y + y, w: card, angle: 0 };
}

function trayAt({ area, gap, tray: h, large }: Measures, side: Side, plate: Box): Box {
  if (side === "near" || (side === "far" && !large)) {
    const x = plate.x + plate.w + gap;
    return { x, y: middle(plate).y - h / 2, w: Math.min(plate.w, area.x + area.w - x), h };
  }
  return { ...plate, y: plate.y + plate.h + gap, h: large ? h : 2 * h };
}

/** Lays a player's cards in a fan that shows from behind their plate. */
function fanBehind(m: Measures, plate: Box, upright: boolean): Place["handCard"] {
  const { area, peek } = m;
  const w = peek * 1.4;
  const top = plate.y - peek * (upright ? 1.5 : 1) + (w * CARD_RATIO) / 2;
  return (index, count, open) => {
    const offset = index - (count - 1) / 2;
    const { x } = middle(plate);
    if (!open) {
      const shift = offset * w * (upright ? 0.27 : 0.34);
      return { x: x + shift, y: top + 2 + offset ** 2, w, angle: offset * 8 };
    }
    const step = Math.min(w, (m.plate.w - w) / Math.max(1, count - 1));
    const half = (w + step * (count - 1)) / 2;
    const within = clamp(area.x + half, x, area.x + area.w - half);
    return { x: within + offset * step, y: top - (upright ? peek * 1.4 : 0), w, angle: 0 };
  };
}

/** Players around the cloth with `near` at the bottom, and the trick between them. */
export function ring(zones: Zones, seats: number, near: number, trays: boolean): Seating {
  const m = measures(zones, seats, trays);
  const { area, centre, plate } = m;
  const w = clamp(38, m.card * 0.8, Math.min(area.h, area.w) * 0.15);
  const corner = Math.min((area.w + plate.w) / 4 + 8, plate.w * 1.5);
  const stockY = area.y + area.h - (w * CARD_RATIO) / 2 - 15 * zones.unit;
  return {
    kind: "ring",
    place(seat) {
      const [side, offset] = chairs(seats)[(seat - near + seats) % seats] ?? ["near", 0];
      const box = plateAt(m, side, offset);
      const upright = box.w < plate.w;
      return {
        plate: box,
        plateStyle: upright ? "upright" : m.large ? "large" : "small",
        spot: spotAt(m, side, offset),
        tray: trayAt(m, side, box),
        handCard: fanBehind(m, box, upright),
      };
    },
    centre: boxAround(
      centre.x,
      centre.y,
      2 * m.reach.x + m.card,
      2 * m.reach.y + m.card * CARD_RATIO,
    ),
    stock: { x: centre.x - corner, y: stockY, w, angle: 0 },
  };
}
