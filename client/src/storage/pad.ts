// A match on the score pad. This is a stored format, in IndexedDB and in backups.
import type { PadNote, PadResult, TableInfo } from "../wire";
import { has, isBoolean, isListOf, isObject, isText, isTime } from "./checks";

export type Rounds = PadNote[];

/** All that decides a match's result. */
export interface Play {
  rules: TableInfo["rules"];
  /** Of the first round. */
  dealer: number;
  rounds: Rounds;
  /** The seats that went home, each with the number of rounds played by then. */
  left: Record<string, number>;
}

export const playOf = ({ rules, dealer, rounds, left }: Play): Play => ({
  rules,
  dealer,
  rounds,
  left,
});

/** All that has been entered for one match. Times are in milliseconds since 1970. */
export interface Pad extends Play {
  /** Its key in this browser. */
  id: string;
  /** Every copy of the match, on any device and whichever way it went, has one of these. */
  origins: string[];
  game: string;
  /** The players' names by seat, as typed. */
  names: string[];
  /** How it stood before each correction, by which an older copy is recognised. */
  earlier: Play[];
  /** When the last round was added, or else when the match was set up. */
  noted: number;
  /** When its play was last changed, or 0 if not since it was in the first format. */
  changed: number;
  /** When each seat's name was last changed, if it has been. */
  renamed: number[];
  /** Whether it is the match that this browser's pad shows for its game. */
  onPad: boolean;
  /** What the service counted it to, or null until it has. Backups leave it out. */
  result: PadResult | null;
}

/** The match that was on the pad stays as it is among the past ones, unless it has no rounds. */
export function withOnPad(all: Pad[], next: Pad): Pad[] {
  const others = all.filter(({ id }) => id !== next.id);
  const putAway = (pad: Pad) => (pad.rounds.length > 0 ? [{ ...pad, onPad: false }] : []);
  const kept = others.flatMap((pad) => (pad.onPad && pad.game === next.game ? putAway(pad) : pad));
  return [...kept, { ...next, onPad: true }];
}

/** The same for equal rounds or rules, whatever the order of their fields. */
export const asText = (fields: object) => JSON.stringify(Object.entries(fields).sort());

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The time for a change that follows one at `previous`, even if another clock dated that. */
export const after = (previous: number) => Math.max(Date.now(), previous + 1);

const PLAY = {
  rules: isObject,
  dealer: Number.isInteger,
  rounds: isListOf(isObject),
  left: isObject,
};

const FIELDS = {
  ...PLAY,
  id: isText,
  origins: isListOf(isText),
  game: isText,
  names: isListOf(isText),
  earlier: isListOf(has(PLAY)),
  noted: isTime,
  changed: isTime,
  renamed: isListOf(isTime),
  onPad: isBoolean,
};

/** A pad from outside, not yet counted, or null if a field is wrong. The service checks its play. */
export function checkedPad(value: unknown): Pad | null {
  if (!has<Record<string, unknown>>(FIELDS)(value)) return null;
  const known = Object.fromEntries(Object.keys(FIELDS).map((name) => [name, value[name]]));
  return { ...known, result: null } as Pad;
}
