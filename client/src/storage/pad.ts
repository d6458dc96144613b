// A match on the score pad. This is a stored format, in IndexedDB and in backups.
import type { PadNote, PadResult, TableInfo } from "../wire";

export type Rounds = PadNote[];

/** All that has been entered for one match. Times are in milliseconds since 1970. */
export interface Pad {
  game: string;
  rules: TableInfo["rules"];
  /** Of the first round. */
  dealer: number;
  rounds: Rounds;
  /** The seats that went home, each with the number of rounds played by then. */
  left: Record<string, number>;
  /** Its key in this browser. */
  id: string;
  /** The same on every device, and in both copies of a match that went two ways. */
  origin: string;
  /** The players' names by seat, as typed. */
  names: string[];
  /** The rounds as they stood before each correction, by which an older copy is recognised. */
  earlier: Rounds[];
  /** When the last round was added, or else when the match was set up. */
  noted: number;
  /** When anything but the names was last changed. */
  changed: number;
  /** When the names were last changed. */
  renamed: number;
  /** Whether it is the match that this browser's pad shows for its game. */
  onPad: boolean;
  /** What the service counted it to, or null until it has. Backups leave it out. */
  result: PadResult | null;
}

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The time for a change that follows one at `previous`, even if another clock dated that. */
export const after = (previous: number) => Math.max(Date.now(), previous + 1);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isText = (value: unknown): value is string => typeof value === "string";

export const isListOf = (isItem: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(isItem);

const isTime = (value: unknown) => typeof value === "number" && value >= 0 && value < 1e14;

const FIELDS = {
  id: isText,
  origin: isText,
  game: isText,
  rules: isObject,
  dealer: Number.isInteger,
  rounds: isListOf(isObject),
  left: isObject,
  names: isListOf(isText),
  earlier: isListOf(isListOf(isObject)),
  noted: isTime,
  changed: isTime,
  renamed: isTime,
  onPad: (value: unknown) => typeof value === "boolean",
};

/** A pad from outside, not yet counted, or null if a field is wrong. The service checks its play. */
export function checkedPad(value: unknown): Pad | null {
  const fields = Object.entries(FIELDS);
  if (!isObject(value) || !fields.every(([name, isRight]) => isRight(value[name]))) return null;
  const known = Object.fromEntries(fields.map(([name]) => [name, value[name]]));
  return { ...known, result: null } as Pad;
}
