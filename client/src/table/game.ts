import type { ComponentChildren } from "preact";
import type { Sound } from "../sound";
import type { GameEvent, GameView } from "../wire";
import type { Pose } from "./geometry";
import type { Scene } from "./playback";
import type { Seating } from "./seating";
import type { Sprite } from "./sprites";
import type { Zones } from "./zones";

/** A scene and where its parts go. */
export interface Setting<V extends GameView = GameView> {
  scene: Scene<V>;
  zones: Zones;
  seating: Seating;
  name: Names;
}

export type Names = (seat: number) => string;

export interface Play {
  seat: number;
  card: string;
}

/** Something to answer with a button. It may be offered before its turn comes. */
export interface Question {
  id: string;
  title: string;
  detail: string;
  /** Whether it is the one being asked now. */
  current: boolean;
  answers: { move: string; label: string }[];
}

type TrickOf<V extends GameView> = V["trick"];

/** What the table needs from a game. All of it is presentation: the server has the rules. */
export interface GameTable<V extends GameView = GameView> {
  /** The least height of the cloth. */
  clothHeight(view: V): number;
  /** With `open`, every hand lies face up. */
  seating(scene: Scene<V>, zones: Zones, open: boolean): Seating;
  /** Every card that is neither in a hand nor in the stock. */
  cards(setting: Setting<V>): Sprite[];
  /** Who played what to a trick. */
  plays(trick: TrickOf<V>): Play[];
  /** How many cards have left a seat's hand in this round. */
  spent(view: V, seat: number): number;
  /** Whether the seat has made any move in this round. */
  hasMoved(view: V, seat: number): boolean;
  /** Whether the seat was dealt into this round. */
  isIn(view: V, seat: number): boolean;
  /** The number for the corner of a card that is played to the trick of this index. */
  badge(card: string, trick: number): number | undefined;
  /** What the player in turn should know. */
  guidance(view: V): string;
  /** Where a hand goes if it is thrown away now. */
  discard?(setting: Setting<V>): Pose | undefined;
  /** The move that plays the top of the stock. */
  stockMove?: string;
  question?(view: V): Question | null;
  /** Whether the table stops for this event, as it does for a full trick. */
  holds?(event: GameEvent): boolean;
  /** Words and sounds for the game's own events, and for the end of a round. */
  describe(event: GameEvent, view: V, name: Names): string | undefined;
  sound(event: GameEvent, view: V): Sound | undefined;

  /** The score, and where the round stands. */
  Head(props: Setting<V>): ComponentChildren;
  /** Labels on the cloth. */
  Marks(props: Setting<V>): ComponentChildren;
  /** The game's part of a seat's plate. */
  SeatFacts(props: { view: V; seat: number }): ComponentChildren;
  /** Who scored in the last finished round, and why. */
  Summary(props: { view: V; name: Names }): ComponentChildren;
  Standings(props: { view: V; name: Names }): ComponentChildren;
}
