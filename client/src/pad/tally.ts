// What a pad's matches add up to, by name.
import { folded } from "../names";
import type { Pad } from "../storage/pad";
import { shownNames } from "./names";

/** One player's part in one match. */
export interface Showing {
  name: string;
  score: number;
  won: boolean;
  lappis: number;
  wentHome: boolean;
}

/** By seat. A match that cannot be counted has none. */
export function showingsIn({ names, result }: Pad): Showing[] {
  if (!result) return [];
  return shownNames(names, result.scores.length).map((name, seat) => ({
    name,
    score: result.scores[seat] ?? 0,
    won: result.winners.includes(seat),
    lappis: result.heavy_losses[seat] ?? 0,
    wentHome: result.went_home.includes(seat),
  }));
}

/** The most wins first. A name counts as one however it was capitalised, and shows as last typed. */
export function tally(showings: Showing[]) {
  const totals = new Map<string, { name: string; matches: number; wins: number; lappis: number }>();
  for (const { name, won, lappis } of showings) {
    const old = totals.get(folded(name)) ?? { matches: 0, wins: 0, lappis: 0 };
    totals.set(folded(name), {
      name,
      matches: old.matches + 1,
      wins: old.wins + Number(won),
      lappis: old.lappis + lappis,
    });
  }
  return [...totals.values()].sort((a, b) => b.wins - a.wins || a.lappis - b.lappis);
}
