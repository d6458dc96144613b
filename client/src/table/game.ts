import type { ComponentChildren } from "preact";
import type { Sound } from "../sound";
import type { IconName } from "../ui/Icon";
import type { GameEvent, MatchState, ShownView } from "../wire";
import type { Pose } from "./geometry";
import type { Scene } from "./playback";
import type { Seating } from "./seating";
import type { Sprite } from "./sprites";
import type { Zones } from "./zones";

/** A scene and where its parts go. */
export interface Layout<V extends ShownView = ShownView> {
  scene: Scene<V>;
  zones: Zones;
  seating: Seating;
  name: SeatNamer;
}

/** Gives the name to show for a seat. */
export type SeatNamer = (seat: number) => string;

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

/** The props of a game's report on a finished round. */
export type ReportProps<V> = { view: V; state: MatchState; name: SeatNamer };

/** How one kind of moment looks and sounds. Its words are under `moment.KIND`. */
export interface MomentStyle {
  /** The contents of an SVG of 120 by 72, with the classes of `moments.css` for motion. */
  picture: ComponentChildren;
  sound: Sound;
  mark: IconName;
}

/** What the table needs from a game. All of it is presentation: the server has the rules. */
export interface GameTable<V extends ShownView = ShownView> {
  /** The least height of the cloth. */
  clothHeight(view: V): number;
  /** Where the players sit. With `open`, every hand lies face up. */
  seating(scene: Scene<V>, zones: Zones, open: boolean): Seating;
  /** Every card that is neither in a hand nor in the stock. */
  cards(layout: Layout<V>): Sprite[];
  /** Who played what to a trick. */
  plays(trick: V["trick"]): Play[];
  /** How many cards have left a seat's hand in this round. */
  cardsUsed(view: V, seat: number): number;
  /** Whether the seat was dealt into this round. */
  isDealtIn(view: V, seat: number): boolean;
  /** A sentence that tells the player in turn what to do. */
  guidance(view: V): string;
  /** Where a hand goes if it is thrown away now. */
  discard?(layout: Layout<V>): Pose | undefined;
  /** The move that plays the top of the stock. */
  stockMove?(view: V): string | undefined;
  question?(view: V): Question | null;
  /** Whether finished tricks go face down, and so out of sight. */
  sweepsTricks?: boolean;
  /** Whether the table stops for this event, as it does for a full trick. */
  holdsOn?(event: GameEvent): boolean;
  /** Words and sounds for the game's own events, and for the end of a round. */
  describe(event: GameEvent, view: V, name: SeatNamer): string | undefined;
  sound(event: GameEvent, view: V): Sound | undefined;
  /** By kind, the gravest first. */
  moments: Record<string, MomentStyle>;
  /** Each side's seats and score, the best first. */
  ranking(state: MatchState): [seats: number[], score: number][];

  /** The score, and where the round stands. */
  ScoreNote(props: Layout<V>): ComponentChildren;
  ClothLabels(props: Layout<V>): ComponentChildren;
  /** The game's part of a seat's plate. */
  SeatDetails(props: { view: V; seat: number }): ComponentChildren;
  /** Who scored in the last finished round, and why. */
  Summary(props: ReportProps<V>): ComponentChildren;
  Standings(props: ReportProps<V>): ComponentChildren;
}
