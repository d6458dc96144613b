// What a pad's matches add up to, by name.
import { folded } from "../names";

/** One player's part in one match. */
export interface Showing {
  name: string;
  score: number;
  won: boolean;
  lappis: number;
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
