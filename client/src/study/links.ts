import { preference } from "../preferences";
import { go, path } from "../routes";
import type { Study } from "../wire";

/** In place of a share id: the match that this browser was last handed whole. */
export const OPENED = "opened";
/** In place of a round or a move. */
export const LAST = "last";

/** A moment in a replay, and how it is seen. */
export interface Place {
  round: number | typeof LAST;
  /** How many moves have been made, with a "t" while the trick that they ended still lies there. */
  stop: string;
  seat: number;
  open?: boolean;
}

export const replayRoute = (source: string, { round, stop, seat, open }: Place) =>
  `#/replay/${source}/${round}/${stop}/${seat}${open ? "/open" : ""}`;

export const reviewRoute = (source: string, seat: number) => `#/review/${source}/${seat}`;

export const opened = preference<Study | null>("opened", null);

/** The table that a study was opened from. No link may hold it, as its id is its invitation. */
export const cameFrom = preference<{ source: string; table: string } | null>("came_from", null);

export function openStudy(study: Study, place: Omit<Place, "seat">, table?: string) {
  opened.set(study);
  cameFrom.set(table ? { source: OPENED, table } : null);
  go(replayRoute(OPENED, { ...place, seat: study.seat }));
}

// Safari throws if the address is replaced as often as a dragged slider would have it.
const SETTLED = 150; // ms
let timer: number | undefined;

/** Goes to `route` without adding to the browser's history. */
export function amend(route: string) {
  path.set(route.split("/").slice(1));
  clearTimeout(timer);
  const from = location.hash;
  timer = setTimeout(() => {
    if (location.hash === from) history.replaceState(null, "", route);
  }, SETTLED);
}
