// Where two values cannot go together, the later option gives way. A form keeps the values that
// were wished for, and so each comes back once there is room for it.
import type { GameSetup, Option } from "../wire";
import { basePreset, type Rules, valuesOf } from "./rules";

/** The earlier option whose value leaves no room for this one, if any. */
export function blockerOf(game: GameSetup, rules: Rules, option: Option, value: Rules[string]) {
  const clashes = game.clashes.filter((pair) => pair[option.name] === value);
  return game.options
    .slice(0, game.options.indexOf(option))
    .find(({ name }) => clashes.some((pair) => name in pair && pair[name] === rules[name]));
}

/** The value nearest to `wish` that the earlier options leave room for. */
function nearest(game: GameSetup, rules: Rules, option: Option, wish = option.default) {
  const distance = (value: Rules[string]) => Math.abs(Number(value) - Number(wish));
  const free = valuesOf(option).filter((value) => !blockerOf(game, rules, option, value));
  return free.sort((a, b) => distance(a) - distance(b))[0] ?? wish;
}

/** The same object, unless something has to give way. */
export function playable(game: GameSetup, wishes: Rules): Rules {
  let rules = wishes;
  for (const option of game.options) {
    const wish = rules[option.name] ?? option.default;
    if (blockerOf(game, rules, option, wish))
      rules = { ...rules, [option.name]: nearest(game, rules, option, wish) };
  }
  return rules;
}

/** A table keeps only what is played. A value of its game that had to give way is still wanted. */
export function wishesOf(game: GameSetup, rules: Rules): Rules {
  const base = game.presets[basePreset(game, rules)] ?? {};
  const wanted = game.options
    .filter((each) => rules[each.name] === nearest(game, rules, each, base[each.name]))
    .map(({ name }) => [name, base[name]]);
  return { ...rules, ...Object.fromEntries(wanted) };
}
