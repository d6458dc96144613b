// The puzzles that this browser has set.
import { addDays, today } from "../dates";
import { borrower } from "../preferences";
import type { Puzzle } from "../wire";
import { reading, type Stores, writing } from "./database";
import type { KeptPuzzle } from "./puzzle";

/** The latest first, as they are the freshest in mind. */
export async function duePuzzles(): Promise<KeptPuzzle[]> {
  const all = borrower.get() ? [] : await reading(({ puzzles }) => puzzles.getAll());
  const waiting = all.filter(({ due, solved }) => !solved && due <= today());
  return waiting.sort((a, b) => b.due.localeCompare(a.due));
}

/** One that is here already keeps its day, unless it comes solved. Says whether one more now waits. */
export async function addPuzzle(
  { puzzles }: Stores<"readwrite">,
  puzzle: Puzzle | KeptPuzzle,
): Promise<boolean> {
  const isNew = (await puzzles.getKey(puzzle.id)) === undefined;
  const kept = { due: today(), solved: false, ...puzzle };
  if (isNew || kept.solved) await puzzles.put(kept);
  return isNew && !kept.solved;
}

/** Gives false where nothing can be stored. A puzzle can be solved there all the same. */
const tryWriting = async <T>(work: (stores: Stores<"readwrite">) => Promise<T>) =>
  !borrower.get() && writing(work).catch(() => false);

export const keepPuzzles = (found: Puzzle[]) =>
  tryWriting((stores) => Promise.all(found.map((each) => addPuzzle(stores, each))));

/**
 * A missed puzzle comes back tomorrow, even if it is solved today with its answer still in mind.
 * Says whether the puzzle is one that is kept.
 */
export const noteAnswer = (puzzle: Puzzle, isRight: boolean) =>
  tryWriting(async ({ puzzles }) => {
    const kept = await puzzles.get(puzzle.id);
    if (!kept) return false;
    if (!isRight) await puzzles.put({ ...puzzle, due: addDays(today(), 1), solved: false });
    else if (kept.due <= today()) await puzzles.put({ ...kept, record: "", solved: true });
    return true;
  });

export const removePuzzle = ({ id }: Puzzle) => tryWriting(({ puzzles }) => puzzles.delete(id));
