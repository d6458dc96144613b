import type { MatchGrade } from "../wire";

export const FEWEST_MATCHES = 4;
const CLEAR = 3; // standard deviations: with many kinds, chance often gives one of them 2

/**
 * The kinds of mistake that have most clearly become rarer and commoner, for each decision made,
 * from the earlier half of the matches to the later. The matches come the oldest first.
 */
export function trends(matches: MatchGrade[]): { shrinking?: string; growing?: string } {
  if (matches.length < FEWEST_MATCHES) return {};
  const later = matches.slice(Math.floor(matches.length / 2));
  const total = (some: MatchGrade[], count: (match: MatchGrade) => number) =>
    some.reduce((sum, match) => sum + count(match), 0);
  const share = total(later, (each) => each.decisions) / total(matches, (each) => each.decisions);

  /** If nothing had changed, each mistake would fall in the later half with the chance `share`. */
  function change(theme: string) {
    const count = ({ mistakes }: MatchGrade) => mistakes[theme] ?? 0;
    const all = total(matches, count);
    return (total(later, count) - all * share) / Math.sqrt(all * share * (1 - share));
  }
  const themes = [...new Set(matches.flatMap(({ mistakes }) => Object.keys(mistakes)))];
  themes.sort((a, b) => Math.abs(change(b)) - Math.abs(change(a)));
  return {
    shrinking: themes.find((theme) => change(theme) <= -CLEAR),
    growing: themes.find((theme) => change(theme) >= CLEAR),
  };
}
