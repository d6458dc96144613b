import { listForAllTokens } from "../api/calls";
import { request } from "../api/http";
import { adoptToken, ownToken } from "../api/identity";
import { hasGame } from "../games";
import type { PastMatch } from "../wire";

const ADDRESS = "api/ui/history";

/** This browser's finished matches, with those of the person whose link brought it here. */
export async function pastMatches(linked?: string): Promise<PastMatch[]> {
  if (linked) {
    const theirs = await request<PastMatch[]>(ADDRESS, { token: linked });
    if (ownToken.get() === null) ownToken.set(linked);
    for (const { table } of theirs) adoptToken(table, linked);
  }
  return (await listForAllTokens<PastMatch>(ADDRESS)).filter(({ game }) => hasGame(game));
}

/** Only unassisted matches go into the totals. */
export const unassistedMatches = (matches: PastMatch[]) =>
  matches.filter(({ career }) => career.unassisted);
