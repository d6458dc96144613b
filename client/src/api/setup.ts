import { observable, useObserved } from "../observable";
import type { GameSetup, Setup, TableInfo } from "../wire";
import { getSetup } from "./calls";

/** The server's defaults and limits. No page is drawn until they have come. */
export const setup = observable<Setup | null>(null);

/** If the server has been upgraded since the page was loaded, this reloads the page. */
export async function loadSetup() {
  const [known, latest] = [setup.get(), await getSetup()];
  if (known && known.build !== latest.build) location.reload();
  else setup.set(latest);
}

export const useSetup = () => useObserved(setup) as Setup;

export function useGameSetup(name: string): GameSetup {
  return useSetup().games.find((game) => game.name === name) as GameSetup;
}

/** Whether a game has an optional part, such as "hints". What it lacks is not offered. */
export const hasPart = (game: string, part: string) =>
  !!setup.get()?.games.some(({ name, parts }) => name === game && parts.includes(part));

/** How long things take at a pace, against the normal one. The server waits by the same factors. */
export const slownessAt = (pace: TableInfo["pace"]) => setup.get()?.pace_factors[pace] ?? 1;
