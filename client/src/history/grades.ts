// The grades of past matches. Each can be worked out again, so the browser keeps them as a cache.
import { useState } from "preact/hooks";
import type { From } from "../api/backend";
import { hasPart } from "../api/setup";
import { useObserved } from "../observable";
import { keptGrades } from "../preferences";
import { useAsync } from "../ui/useAsync";
import type { MatchGrade, PastMatch } from "../wire";

const CHARTED = 30; // of each game's latest matches
const AT_A_TIME = 5;

/** Too little of the replay link to open it, as the cache may outlast the match. */
const keyOf = ({ share, seat }: PastMatch) => `${share.slice(0, 12)} ${seat}`;

const kept = (match: PastMatch): MatchGrade | undefined => keptGrades.get()[keyOf(match)];

/** Of matches that come the latest first. An undo makes one assisted, so a grade never goes stale. */
export function chartedMatches<T extends PastMatch>(matches: T[]): T[] {
  const gradable = matches.filter(
    ({ career, rounds, game }) => career.unassisted && rounds > 0 && hasPart(game, "hints"),
  );
  return [...new Set(gradable.map(({ game }) => game))]
    .flatMap((name) => gradable.filter(({ game }) => game === name).slice(0, CHARTED))
    .sort((a, b) => b.updated - a.updated);
}

/** Drops the grades of matches that were deleted, became assisted or are too old for the chart. */
export function keepOnlyGradesOf(matches: PastMatch[]) {
  const wanted = new Set(matches.map(keyOf));
  const all = Object.entries(keptGrades.get());
  const rest = all.filter(([key]) => wanted.has(key));
  if (rest.length < all.length) keptGrades.set(Object.fromEntries(rest));
}

/** The known grades. It works out a few of the missing ones at first, and again on `gradeMore`. */
export function useGrades(matches: From<PastMatch>[]) {
  useObserved(keptGrades);
  const [batch, setBatch] = useState(0);
  const missing = matches.filter((match) => !kept(match));
  const { value: finished } = useAsync(async (signal) => {
    let failure: unknown;
    for (const match of missing.slice(0, AT_A_TIME)) {
      const { backend, share, seat } = match;
      try {
        const grade = kept(match) ?? (await backend.call("grade", { share, seat }));
        if (signal.aborted) break; // the tab may have changed hands since
        keptGrades.set({ ...keptGrades.get(), [keyOf(match)]: grade });
      } catch (error) {
        failure = error; // one damaged match must not hold up the rest
      }
    }
    return { batch, failure };
  }, batch);
  const isWorking = finished?.batch !== batch;
  return {
    gradesOf: (game: string) =>
      matches.flatMap((match) => (match.game === game && kept(match)) || []).reverse(),
    missing: missing.length,
    isWorking,
    failure: !isWorking && finished?.failure instanceof Error ? finished.failure : null,
    gradeMore: () => setBatch(batch + 1),
  };
}
