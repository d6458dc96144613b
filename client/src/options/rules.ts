import { t } from "../i18n";
import type { GameSetup, Option, TableInfo } from "../wire";

export type Rules = TableInfo["rules"];
export type Pace = TableInfo["pace"];

/** The defaults, overlaid with those of `rules` that the game has and can be played with. */
export function withDefaults(game: GameSetup, rules: Rules = {}): Rules {
  const values = game.options.map((each) => [each.name, rules[each.name] ?? each.default]);
  return withoutClash(game, Object.fromEntries(values));
}

const clashIn = (game: GameSetup, rules: Rules) =>
  game.clashes.find((pair) => Object.keys(pair).every((name) => pair[name] === rules[name]));

/** Where two values cannot go together, the one that was not just `chosen` moves the least. */
export function withoutClash(game: GameSetup, rules: Rules, chosen?: string): Rules {
  const clash = clashIn(game, rules) ?? {};
  const option = game.options.findLast(({ name }) => name in clash && name !== chosen);
  if (!option) return rules;
  const distance = (value: Rules[string]) => Math.abs(Number(value) - Number(rules[option.name]));
  const mended = valuesOf(option)
    .sort((a, b) => distance(a) - distance(b))
    .map((value) => ({ ...rules, [option.name]: value }));
  return mended.find((each) => !clashIn(game, each)) ?? rules;
}

export function valuesOf({ low, high, default: usual }: Option): Rules[string][] {
  if (typeof usual === "boolean") return [false, true];
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}

/** The options that presets set. Choosing one leaves the rest, such as the players, alone. */
function presetOptions(game: GameSetup): string[] {
  const presets = Object.values(game.presets);
  return game.options
    .filter((option) => presets.some((preset) => preset[option.name] !== option.default))
    .map((option) => option.name);
}

export function withPreset(game: GameSetup, rules: Rules, preset: string): Rules {
  const decided = presetOptions(game).map((name) => [name, game.presets[preset]?.[name]]);
  return withoutClash(game, { ...rules, ...Object.fromEntries(decided) });
}

export function presetOf(game: GameSetup, rules: Rules): string | undefined {
  const fits = (preset: Rules) => presetOptions(game).every((name) => preset[name] === rules[name]);
  return Object.entries(game.presets).find(([, preset]) => fits(preset))?.[0];
}

/** A preset's name if the rules are exactly that, else "House rules". */
export function rulesName(game: GameSetup, rules: Rules): string {
  const preset = presetOf(game, rules);
  const exact = game.options.every(
    ({ name }) => game.presets[preset ?? ""]?.[name] === rules[name],
  );
  return exact ? t(`preset.${preset}`) : t("rules.house");
}

/** An estimated length such as "About 25 min". The longer it is, the more it is rounded. */
export function duration(minutes: number): string {
  if (minutes < 58) {
    return t("rules.minutes", { minutes: minutes < 10 ? minutes : Math.round(minutes / 5) * 5 });
  }
  const quarters = Math.round(minutes / 15);
  const [hours, rest] = [Math.floor(quarters / 4), (quarters % 4) * 15];
  return t(rest ? "rules.hours_minutes" : "rules.hours", { hours, minutes: rest });
}
