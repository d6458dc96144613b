import { observable, useObserved } from "../observable";
import type { GameSetup, Setup } from "../wire";
import { getSetup } from "./calls";

/** The server's defaults and limits. No page is drawn until they have come. */
export const setup = observable<Setup | null>(null);

export const loadSetup = () => getSetup().then(setup.set);

export const useSetup = () => useObserved(setup) as Setup;

export function useGameSetup(name: string): GameSetup {
  return useSetup().games.find((game) => game.name === name) as GameSetup;
}
