import { checkLink } from "../api/calls";
import { linkedTokens } from "../api/identity";
import { listTables } from "../api/lists";
import { hasGame } from "../games";
import type { HistoryPage, PastMatch } from "../wire";

export async function pastMatches() {
  const { tables, gap } = await listTables(async (ask) => {
    // The totals need every page. A table that changes meanwhile may come on two of them.
    const matches = new Map<string, PastMatch>();
    for (let page = 0, more = true; more; page++) {
      const reply = await ask<HistoryPage>(`api/ui/history?page=${page}`);
      for (const match of reply.matches) matches.set(match.table, match);
      more = reply.more;
    }
    return [...matches.values()];
  });
  return { matches: tables.filter(({ game }) => hasGame(game)), gap };
}

/** Of the tokens that are linked to single tables, one that could be joined with our own. */
export async function joinableToken(): Promise<string | undefined> {
  for (const token of new Set(Object.values(linkedTokens.get()))) {
    if (["new", "apart"].includes((await checkLink(token)).relation)) return token;
  }
}

/** Only unassisted matches go into the totals. */
export const unassistedMatches = (matches: PastMatch[]) =>
  matches.filter(({ career }) => career.unassisted);
