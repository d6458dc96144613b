import type { GameTable } from "../table/game";
import type { GameView } from "../wire";
import { rassi } from "./rassi";
import { ristiklappi } from "./ristiklappi";

const GAMES: { [V in GameView as V["game"]]: GameTable<V> } = { ristiklappi, rassi };

export const gameOf = ({ game }: { game: string }): GameTable => GAMES[game as GameView["game"]];

export const coverOf = (name: string) => GAMES[name as GameView["game"]].cover;
