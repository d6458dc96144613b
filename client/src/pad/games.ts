import type { PadGame } from "./game";
import type { Entry } from "./pads";
import { rassi } from "./rassi";
import { ristiklappi } from "./ristiklappi";

const GAMES: Record<Entry["game"], PadGame> = { ristiklappi, rassi };

export const padGame = (name: string) => GAMES[name as Entry["game"]];
