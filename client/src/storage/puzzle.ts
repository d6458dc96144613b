// A puzzle that waits to be solved. This is a stored format, in IndexedDB and in backups.
import { isDate } from "../dates";
import type { Puzzle } from "../wire";
import { has, isText } from "./checks";

export interface KeptPuzzle extends Puzzle {
  /** The first day on which it is offered. */
  due: string;
}

export const isKeptPuzzle = has<KeptPuzzle>({
  id: isText,
  game: isText,
  record: isText,
  due: isDate,
});
