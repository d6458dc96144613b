import { hasPart, useSetup } from "../api/setup";
import type { Game, GamePad } from "./game";
import { rassi } from "./rassi";
import { ristiklappi } from "./ristiklappi";

/** The games that this client can show, by name. The server may have more. */
const GAMES: Record<string, Game> = { ristiklappi, rassi };

export const hasGame = (name: string) => Object.hasOwn(GAMES, name);

/** Only for a name that `hasGame` accepts. */
export const getGame = (name: string) => GAMES[name] as Game;

/** The server's games, less those that this client cannot show. */
export const useOfferedGames = () => useSetup().games.filter(({ name }) => hasGame(name));

/** A day's result has a grade, which needs hints. */
export const useDailyGames = () => useOfferedGames().filter(({ name }) => hasPart(name, "hints"));

/** The score pads of the games that have one, by game. */
export async function loadGamePads() {
  const pads = new Map<string, GamePad>();
  const loading = Object.entries(GAMES).map(async ([name, { loadPad }]) => {
    if (loadPad) pads.set(name, (await loadPad()).pad);
  });
  await Promise.all(loading);
  return pads;
}
