import type { ComponentChildren } from "preact";
import type { Key } from "../i18n";
import type { GameTable } from "../table/game";
import type { PadLine, PadNote, PadSheet, ShownView } from "../wire";

/** What a game's folder exports. All of it is presentation: the server has the rules. */
export interface Game<V extends ShownView = ShownView> extends GameTable<V> {
  /** Three cards that stand for the game, or for one of its variants, on the start page. */
  cover(variant: string): string[];
  /** The option that is the number of players, in a game that goes on when one goes home. */
  seatsOption?: string;
  /** Imports the game's part of the score pad. A game without one is not offered there. */
  loadPad?(): Promise<{ pad: GamePad }>;
}

/** One round, as it is noted on the score pad. */
export type Entry = PadNote;

/** The names to show on a score pad. A side is a team, or a player who has none. */
export interface PadNames {
  seat(seat: number): string;
  sides: string[];
}

export interface FieldsProps<E, F> {
  draft: Partial<E>;
  change(some: Partial<E>): void;
  names: PadNames;
  form: F;
}

/** What the score pad needs from a game. */
export interface GamePad<E extends Entry = Entry, F = PadSheet["form"], R = PadLine["result"]> {
  /** The question that a tap on a side answers. The tap opens the form for a new round. */
  prompt: Key;
  /** The sentence that says what the scores count. The house rules are its parameters. */
  goal: Key;
  /** The field of an entry that holds the tapped side. */
  sideField: string;
  blank: Partial<E>;
  isComplete(draft: Partial<E>): boolean;
  Fields(props: FieldsProps<E, F>): ComponentChildren;
  /** A round in a line or two. It has no line while it cannot be counted. */
  Round(props: { entry: E; line?: PadLine & { result: R }; names: PadNames }): ComponentChildren;
  /** A few words to show beside a seat's score, after the round of `line`. */
  remark?(line: PadLine, seat: number): string | undefined;
}
