import { listTables } from "../api/backends";
import { hasGame } from "../games";
import type { PastMatch } from "../wire";
import { chartedMatches, keepOnlyGradesOf } from "./grades";

export async function pastMatches() {
  const { tables, gap } = await listTables(async (call) => {
    // The totals need every page. A table that changes meanwhile may come on two of them.
    const matches = new Map<string, PastMatch>();
    for (let page = 0, more = true; more; page++) {
      const reply = await call("history", { page });
      for (const match of reply.matches) matches.set(match.table, match);
      more = reply.more;
    }
    return [...matches.values()];
  });
  const matches = tables.filter(({ game }) => hasGame(game));
  if (!gap) keepOnlyGradesOf(chartedMatches(matches));
  return { matches, gap };
}

/** Only unassisted matches go into the totals. */
export const unassistedMatches = (matches: PastMatch[]) =>
  matches.filter(({ career }) => career.unassisted);
