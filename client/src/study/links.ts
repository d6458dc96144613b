import { observable } from "../observable";
import { keptInTab } from "../preferences";
import { dailyRoute, go, PUZZLES, path, tableRoute } from "../routes";
import { keepPuzzles } from "../storage/puzzles";
import type { Puzzle, Study } from "../wire";

/** In a route, stands in place of a share id for the match that is stored in `opened`. */
export const OPENED = "opened";
/** In a route, stands for the last round or the last move. */
export const LAST = "last";

/** A moment in a replay, and how it is seen. */
export interface ReplayPosition {
  round: number | typeof LAST;
  /** How many moves have been made, with a "t" while the trick that they ended still lies there. */
  stop: string;
  seat: number;
  open?: boolean;
}

export const replayRoute = (source: string, { round, stop, seat, open }: ReplayPosition) =>
  `#/replay/${source}/${round}/${stop}/${seat}${open ? "/open" : ""}`;

export const reviewRoute = (source: string, seat: number) => `#/review/${source}/${seat}`;

/** The match that was last opened from a file, a day's deals, or a practice table with all its cards. */
export const opened = keptInTab<Study>("opened");

type Origin = { source: string } & ({ table: string } | { day: string });
/** The table or the day that a study was opened from. No link may hold a table's id, which is its invitation. */
export const cameFrom = keptInTab<Origin>("came_from");

export function routeBack(source: string): string | undefined {
  const origin = cameFrom.get();
  if (origin?.source !== source) return undefined;
  return "day" in origin ? dailyRoute(origin.day) : tableRoute(origin.table);
}

export function openStudy(study: Study, position: Omit<ReplayPosition, "seat">, table?: string) {
  opened.set(study);
  cameFrom.set(table ? { source: OPENED, table } : null);
  go(replayRoute(OPENED, { ...position, seat: study.seat }));
}

export function openDaysReview(study: Study, day: string) {
  opened.set(study);
  cameFrom.set({ source: OPENED, day });
  go(reviewRoute(OPENED, study.seat));
}

/** A review's puzzles, on their way to their page. */
export const chosenPuzzles = observable<Puzzle[] | null>(null);

/** A bot's mistakes can be tried, but are not kept. */
export async function openPuzzles(puzzles: Puzzle[], ofBot: boolean) {
  if (!ofBot) await keepPuzzles(puzzles);
  chosenPuzzles.set(puzzles);
  go(PUZZLES);
}

// Safari throws if the address is replaced as often as a dragged slider would have it.
const REPLACE_DELAY = 150; // ms
let timer: number | undefined;

/** Goes to `route` without adding to the browser's history. */
export function replaceRoute(route: string) {
  path.set(route.split("/").slice(1));
  clearTimeout(timer);
  const from = location.hash;
  timer = setTimeout(() => {
    if (location.hash === from) history.replaceState(history.state, "", route);
  }, REPLACE_DELAY);
}
