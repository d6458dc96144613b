import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameSetup, Setup } from "./wire";

/** The server's defaults and limits. No page is drawn until they have come. */
export const SetupContext = createContext(null as unknown as Setup);

export const useSetup = () => useContext(SetupContext);

export function useGame(name: string): GameSetup {
  return useSetup().games.find((game) => game.name === name) as GameSetup;
}
