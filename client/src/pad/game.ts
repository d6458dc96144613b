import type { ComponentChildren } from "preact";
import type { Key } from "../i18n";
import type { PadLine } from "../wire";
import type { Cast, Entry } from "./pads";

export interface FieldsProps<E> {
  draft: Partial<E>;
  change(some: Partial<E>): void;
  cast: Cast;
}

/** What the score pad needs from a game. All of it is presentation: the server has the rules. */
export interface PadGame<E extends Entry = Entry, R = PadLine["result"]> {
  /** The question that a tap on a player or a team answers. It opens a round's entry. */
  ask: Key;
  /** What the scores count. The house rules are its parameters. */
  race: Key;
  /** The field of an entry that the tap sets. */
  sideField: string;
  blank: Partial<E>;
  isComplete(draft: Partial<E>): boolean;
  Fields(props: FieldsProps<E>): ComponentChildren;
  /** A round in a line or two. It has no result while it cannot be counted. */
  Round(props: { entry: E; result?: R; cast: Cast }): ComponentChildren;
}
