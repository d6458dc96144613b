import type { ShownView } from "../wire";
import type { Pose } from "./geometry";

/** A card on the flat layer. It glides to a new pose for as long as it keeps its key. */
export interface Sprite {
  key: string;
  card: string | null;
  pose: Pose;
  layer: number;
  badge?: number;
  look?: "winning" | "past" | "dim" | "chosen" | "advised";
  /** Where it comes from when it first appears, and after how many milliseconds. */
  from?: Pose;
  delay?: number;
  /** Where it goes when it is no longer listed. Without this it just vanishes. */
  exit?: Pose;
}

/** The z-indexes of cards. The seats' plates lie between `otherHands` and `table`. */
export const LAYERS = { stock: 2, otherHands: 10, table: 40, trick: 60, ownHand: 80 };

/** The number for the corner of a card that is played to the trick of this index. */
export const badge = (card: string, trick: number, { badges, badges_from }: ShownView) =>
  trick >= badges_from ? badges[card] : undefined;

/** With the round in the key, no card of one round is ever reused in the next. */
export const cardKey = (view: ShownView, card: string) => `${view.round}:${card}`;
