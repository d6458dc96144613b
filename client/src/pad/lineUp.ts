// Who sits where for a match, who deals first, and by which rules.
import { getGame } from "../games";
import { wishesOf } from "../options/clashes";
import { withDefaults } from "../options/rules";
import type { Pad } from "../storage/pad";
import type { GameSetup, PadSheet } from "../wire";

export type LineUp = Pick<Pad, "names" | "dealer" | "rules">;

export const lineUpOf = ({ names, dealer, rules }: Pad): LineUp => ({ names, dealer, rules });

/** The option that is the number of players, in a game where that can change. */
export const seatsOptionOf = (game: GameSetup) =>
  game.options.find(({ name }) => name === getGame(game.name).seatsOption);

/** How many play, in a game where that can change. */
export function playersIn(game: GameSetup, { rules }: LineUp): number | undefined {
  const option = seatsOptionOf(game);
  return option && Number(rules[option.name] ?? option.default);
}

/** With that many seats, or unchanged if the game cannot have them. */
export function withPlayers(game: GameSetup, lineUp: LineUp, count: number): LineUp {
  const option = seatsOptionOf(game);
  if (!option || count < option.low || count > option.high) return lineUp;
  const wishes = wishesOf(game, withDefaults(game, lineUp.rules));
  return { ...lineUp, rules: { ...wishes, [option.name]: count } };
}

export function withName(lineUp: LineUp, seat: number, name: string): LineUp {
  const length = Math.max(lineUp.names.length, seat + 1);
  const names = Array.from({ length }, (_, each) => lineUp.names[each] ?? "");
  return { ...lineUp, names: names.with(seat, name) };
}

/** The others close up. Where the game needs that many players, the seat waits for a new one. */
export function withoutPlayer(game: GameSetup, lineUp: LineUp, seat: number): LineUp {
  const count = (playersIn(game, lineUp) ?? 0) - 1;
  const fewer = withPlayers(game, lineUp, count);
  if (fewer === lineUp) return withName(lineUp, seat, "");
  const dealer = lineUp.dealer > seat ? lineUp.dealer - 1 : lineUp.dealer % count;
  return { ...fewer, names: lineUp.names.filter((_, each) => each !== seat), dealer };
}

/** Two players change places, and the one who was to deal still deals. */
export function withSeatsSwapped(lineUp: LineUp, one: number, other: number): LineUp {
  const { names, dealer } = lineUp;
  const swapped = withName(withName(lineUp, one, names[other] ?? ""), other, names[one] ?? "");
  return { ...swapped, dealer: { [one]: other, [other]: one }[dealer] ?? dealer };
}

/** For the match after `pad`: the deal passes on, and those who have gone home are left out. */
export function nextLineUp(game: GameSetup, pad: Pad, sheet?: PadSheet, leaving?: number): LineUp {
  const gone = new Set([
    ...(sheet?.result.went_home ?? []),
    ...(leaving === undefined ? [] : [leaving]),
  ]);
  const lastFirst = [...gone].sort((a, b) => b - a);
  const same = { ...lineUpOf(pad), dealer: sheet?.dealer ?? pad.dealer };
  return lastFirst.reduce((lineUp, seat) => withoutPlayer(game, lineUp, seat), same);
}
