// A puzzle that has been set. This is a stored format, in IndexedDB and in backups.
import { isDate } from "../dates";
import type { Puzzle } from "../wire";
import { has, isBoolean, isText } from "./checks";

export interface KeptPuzzle extends Puzzle {
  /** The first day on which it is offered. */
  due: string;
  /** A solved one is kept without its record, so that no backup or review brings it back. */
  solved: boolean;
}

export const isKeptPuzzle = has<KeptPuzzle>({
  id: isText,
  game: isText,
  record: isText,
  due: isDate,
  solved: isBoolean,
});
