import type { GameTable, Layout } from "./game";
import { type Pose, range } from "./geometry";
import { hasEvent, type Scene } from "./playback";
import { badge, cardKey, LAYERS, type Sprite } from "./sprites";
import { handSlots } from "./zones";

/** What the player is doing with the hand. */
export interface HandState {
  selected: string | null;
  hovered: string | null;
  /** The move that has been sent, and not yet answered. */
  pending: string | null;
  advised: string | null;
  barred: string[];
}

const DEAL_LENGTH = 850; // ms
const DRAW_DELAY = 260; // ms

/** Milliseconds until a new card leaves the stock: in a deal they go round one by one. */
function dealDelay({ events, view }: Scene, seat: number, index: number, count: number): number {
  if (!hasEvent(events, "dealt")) return DRAW_DELAY + (hasEvent(events, "played") ? 0 : index * 45);
  const seats = view.hand_sizes.length;
  const order = (seat - view.dealer - 1 + seats) % seats;
  return ((index + order / seats) / count) * DEAL_LENGTH;
}

function lookOf(move: string, { selected, advised, barred }: HandState): Sprite["look"] {
  if (move === selected) return "chosen";
  if (barred.includes(move)) return "dim";
  return move === advised ? "advised" : undefined;
}

function lifted(pose: Pose, move: string, { selected, hovered, pending, barred }: HandState): Pose {
  if (move === selected || move === pending) return { ...pose, y: pose.y - pose.w * 0.17 };
  if (barred.includes(move)) return { ...pose, y: pose.y + pose.w * 0.08 };
  return move === hovered ? { ...pose, y: pose.y - pose.w * 0.08 } : pose;
}

function stockCards(game: GameTable, { scene, seating }: Layout, handState: HandState): Sprite[] {
  const depth = Math.min(scene.view.stock, 1 + Math.ceil(scene.view.stock / 7));
  return range(depth).map((index) => {
    const { x, y, w } = seating.stock;
    const pose = { x: x + (index * w) / 70, y: y - (index * w) / 45, w, angle: 0 };
    const move = index === depth - 1 ? game.stockMove?.(scene.view) : undefined;
    const top = move && {
      pose: lifted(pose, move, { ...handState, barred: [] }),
      look: lookOf(move, handState),
    };
    return { key: `stock:${index}`, card: null, pose, layer: LAYERS.stock + index, ...top };
  });
}

function ownHand(game: GameTable, layout: Layout, handState: HandState, seat: number): Sprite[] {
  const { scene, zones, seating } = layout;
  const { hand, tricks } = scene.view;
  return handSlots(zones, hand.length).map(({ pose }, index) => {
    const card = hand[index] as string;
    const sent = card === handState.pending;
    return {
      key: cardKey(scene.view, card),
      card,
      pose: sent ? seating.place(seat).spot : lifted(pose, card, handState),
      layer: LAYERS.ownHand + index,
      badge: badge(card, tricks.length, scene.view),
      look: lookOf(card, handState),
      from: seating.stock,
      delay: dealDelay(scene, seat, index, hand.length),
      exit: game.discard?.(layout),
    };
  });
}

function otherHand(game: GameTable, layout: Layout, seat: number, open?: string[]): Sprite[] {
  const { scene, seating } = layout;
  const { view } = scene;
  const count = open?.length ?? view.hand_sizes[seat] ?? 0;
  const [{ handCard }, cardsUsed] = [seating.place(seat), game.cardsUsed(view, seat)];
  return range(count).map((index) => ({
    key: cardKey(view, open?.[index] ?? `${seat}:${cardsUsed + index}`),
    card: open?.[index] ?? null,
    pose: handCard(index, count, !!open),
    layer: LAYERS.otherHands + index,
    look: open && seating.kind === "rows" ? "dim" : undefined,
    from: seating.stock,
    delay: dealDelay(scene, seat, index, count),
    exit: game.discard?.(layout),
  }));
}

/** Every card on the table. Pure: the same scene in the same viewport gives the same poses. */
export function placeCards(
  game: GameTable,
  layout: Layout,
  handState: HandState,
  openHands?: string[][] | null,
): Sprite[] {
  const { view } = layout.scene;
  const hands = range(view.hand_sizes.length).flatMap((seat) =>
    seat === view.seat
      ? ownHand(game, layout, handState, seat)
      : otherHand(game, layout, seat, openHands?.[seat]),
  );
  const all = [...stockCards(game, layout, handState), ...hands, ...game.cards(layout)];
  // A card that is listed twice, as while a turned card is shown, lies where it was listed last.
  return [...new Map(all.map((sprite) => [sprite.key, sprite])).values()];
}
