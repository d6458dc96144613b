import { getGame } from "../games";
import { type Scene, steps } from "../table/playback";
import { holds } from "../table/usePlayback";
import type { RoundReplay } from "../wire";
import { LAST } from "./links";

/** One step of a replay. A move that ends a trick has two: the full trick, and what follows. */
export interface Stop extends Omit<Scene, "still"> {
  /** As in a link. */
  id: string;
}

export function stopsOf({ frames }: RoundReplay): Stop[] {
  const all = frames.flatMap((frame) =>
    steps(frame, holds(getGame(frame.view.game), frame), frame.closing !== null),
  );
  return all.map((step, index) => ({
    ...step,
    last: false,
    before: (all[index - 1] ?? step).view,
    id: `${step.frame.ply}${step.phase === "held" ? "t" : ""}`,
  }));
}

/** A stop that the round does not have is its first. */
export const indexOf = (stops: Stop[], id: string) =>
  id === LAST
    ? stops.length - 1
    : Math.max(
        0,
        stops.findIndex((stop) => stop.id === id),
      );
