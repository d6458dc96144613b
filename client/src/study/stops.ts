import { getGame } from "../games";
import { type Scene, steps } from "../table/playback";
import { isHeld } from "../table/usePlayback";
import type { RoundReplay } from "../wire";
import { LAST } from "./links";

/** One step of a replay. A move that ends a trick has two: the full trick, and what follows. */
export interface Stop extends Omit<Scene, "still"> {
  /** The stop's name in a link: see `ReplayPosition`. */
  id: string;
}

export function stopsOf({ frames }: RoundReplay): Stop[] {
  const all = frames.flatMap((frame) =>
    steps(frame, isHeld(getGame(frame.view.game), frame), frame.closing !== null),
  );
  return all.map((step, index) => ({
    ...step,
    last: false,
    before: (all[index - 1] ?? step).view,
    id: `${step.frame.ply}${step.phase === "held" ? "t" : ""}`,
  }));
}

/** An id that the round does not have gives its first stop. */
export function indexOf(stops: Stop[], id: string): number {
  const index = id === LAST ? stops.length - 1 : stops.findIndex((stop) => stop.id === id);
  return Math.max(0, index);
}
