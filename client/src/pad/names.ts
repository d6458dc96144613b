import type { PadNames } from "../games/game";
import { listOf, t } from "../i18n";
import { folded, seatNames } from "../names";
import type { Pad } from "../storage/pad";
import type { PadResult } from "../wire";

const OFFERED = 12; // names

export const defaultName = (seat: number) => t("pad.player", { number: seat + 1 });

/** The name that each of `count` seats is shown and tallied by. */
export const shownNames = (names: string[], count: number) =>
  seatNames(
    Array.from({ length: count }, (_, seat) => ({
      name: names[seat]?.trim() || defaultName(seat),
      bot: null,
    })),
  );

export function namesOf({ names }: Pick<Pad, "names">, { sides }: PadResult): PadNames {
  const shown = shownNames(names, sides.flat().length);
  const name = (seat: number) => shown[seat] ?? defaultName(seat);
  return { seat: name, sides: sides.map((side) => listOf(side.map(name))) };
}

/** Those who have played most lately, but for the ones who are `seated`. */
export function knownNames(pads: Pad[], seated: string[]): string[] {
  const taken = new Set(["", ...seated.map(folded)]);
  const latestFirst = [...pads].sort((a, b) => b.noted - a.noted).flatMap(({ names }) => names);
  const known: string[] = [];
  for (const name of latestFirst) {
    if (known.length === OFFERED) break;
    if (!taken.has(folded(name))) known.push(name.trim());
    taken.add(folded(name));
  }
  return known;
}
