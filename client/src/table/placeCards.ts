import type { GameTable, Setting } from "./game";
import { type Pose, range } from "./geometry";
import { has, type Scene } from "./playback";
import { cardKey, LAYERS, type Sprite } from "./sprites";
import { handSlots } from "./zones";

/** What the player is doing with the hand. */
export interface Handling {
  selected: string | null;
  pointed: string | null;
  /** Sent, and not yet answered. */
  pending: string | null;
  advised: string | null;
  barred: string[];
}

const DEALING = 850;
const DRAWING = 260;

/** Milliseconds until a new card leaves the stock: in a deal they go round one by one. */
function arrival({ events, view }: Scene, seat: number, index: number, count: number): number {
  if (!has(events, "dealt")) return DRAWING + (has(events, "played") ? 0 : index * 45);
  const seats = view.hand_sizes.length;
  const order = (seat - view.dealer - 1 + seats) % seats;
  return ((index + order / seats) / count) * DEALING;
}

function lookOf(move: string, { selected, advised, barred }: Handling): Sprite["look"] {
  if (move === selected) return "chosen";
  if (barred.includes(move)) return "dim";
  return move === advised ? "advised" : undefined;
}

function lifted(pose: Pose, move: string, { selected, pointed, pending, barred }: Handling): Pose {
  if (move === selected || move === pending) return { ...pose, y: pose.y - pose.w * 0.17 };
  if (barred.includes(move)) return { ...pose, y: pose.y + pose.w * 0.08 };
  return move === pointed ? { ...pose, y: pose.y - pose.w * 0.08 } : pose;
}

function stockCards(game: GameTable, { scene, seating }: Setting, handling: Handling): Sprite[] {
  const depth = Math.min(scene.view.stock, 1 + Math.ceil(scene.view.stock / 7));
  return range(depth).map((index) => {
    const { x, y, w } = seating.stock;
    const pose = { x: x + (index * w) / 70, y: y - (index * w) / 45, w, turn: 0 };
    const move = index === depth - 1 ? game.stockMove : undefined;
    const top = move && {
      pose: lifted(pose, move, { ...handling, barred: [] }),
      look: lookOf(move, handling),
    };
    return { key: `stock:${index}`, card: null, pose, layer: LAYERS.stock + index, ...top };
  });
}

function ownHand(game: GameTable, setting: Setting, handling: Handling, seat: number): Sprite[] {
  const { scene, zones, seating } = setting;
  const { hand, tricks } = scene.view;
  return handSlots(zones, hand.length).map(({ pose }, index) => {
    const card = hand[index] as string;
    const sent = card === handling.pending;
    return {
      key: cardKey(scene.view, card),
      card,
      pose: sent ? seating.place(seat).spot : lifted(pose, card, handling),
      layer: LAYERS.hand + index,
      badge: game.badge(card, tricks.length),
      look: lookOf(card, handling),
      from: seating.stock,
      delay: arrival(scene, seat, index, hand.length),
      exit: game.discard?.(setting),
    };
  });
}

function otherHand(game: GameTable, setting: Setting, seat: number, open?: string[]): Sprite[] {
  const { scene, seating } = setting;
  const { view } = scene;
  const count = open?.length ?? view.hand_sizes[seat] ?? 0;
  const [{ held }, spent] = [seating.place(seat), game.spent(view, seat)];
  return range(count).map((index) => ({
    key: cardKey(view, open?.[index] ?? `${seat}:${spent + index}`),
    card: open?.[index] ?? null,
    pose: held(index, count, !!open),
    layer: LAYERS.held + index,
    look: open && seating.kind === "rows" ? "dim" : undefined,
    from: seating.stock,
    delay: arrival(scene, seat, index, count),
    exit: game.discard?.(setting),
  }));
}

/** Every card on the table. Pure: the same scene in the same room gives the same poses. */
export function layOut(
  game: GameTable,
  setting: Setting,
  handling: Handling,
  openHands?: string[][] | null,
): Sprite[] {
  const { view } = setting.scene;
  const hands = range(view.hand_sizes.length).flatMap((seat) =>
    seat === view.seat
      ? ownHand(game, setting, handling, seat)
      : otherHand(game, setting, seat, openHands?.[seat]),
  );
  const all = [...stockCards(game, setting, handling), ...hands, ...game.cards(setting)];
  // A card that is listed twice, as while a turned card is shown, lies where it was listed last.
  return [...new Map(all.map((sprite) => [sprite.key, sprite])).values()];
}
