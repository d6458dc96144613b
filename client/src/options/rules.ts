import { t } from "../i18n";
import type { GameSetup, Option, TableInfo } from "../wire";

export type Rules = TableInfo["rules"];
export type Pace = TableInfo["pace"];

/** The defaults, overlaid with those of `rules` that the game has and can be played with. */
export function withDefaults(game: GameSetup, rules: Rules = {}): Rules {
  const values = game.options.map((each) => [each.name, rules[each.name] ?? each.default]);
  return withoutClash(game, Object.fromEntries(values));
}

const clashesIn = (game: GameSetup, rules: Rules) =>
  game.clashes.filter((pair) => Object.keys(pair).every((name) => pair[name] === rules[name]));

/** Where two values cannot go together, the one that was not just `chosen` moves the least. */
export function withoutClash(game: GameSetup, rules: Rules, chosen: string[] = []): Rules {
  const [clash = {}] = clashesIn(game, rules);
  const option = game.options.findLast(({ name }) => name in clash && !chosen.includes(name));
  if (!option) return rules;
  const distance = (value: Rules[string]) => Math.abs(Number(value) - Number(rules[option.name]));
  const mended = valuesOf(option)
    .sort((a, b) => distance(a) - distance(b))
    .map((value) => ({ ...rules, [option.name]: value }))
    .find((each) => !clashesIn(game, each).some((pair) => option.name in pair));
  return mended ? withoutClash(game, mended, chosen) : rules;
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
  return withoutClash(game, { ...rules, ...Object.fromEntries(decided) }, presetOptions(game));
}

export function presetOf(game: GameSetup, rules: Rules): string | undefined {
  const fits = (preset: Rules) => presetOptions(game).every((name) => preset[name] === rules[name]);
  return Object.entries(game.presets).find(([, preset]) => fits(preset))?.[0];
}

/** The preset that the rules are exactly, but for the option `except`. */
export function exactPreset(game: GameSetup, rules: Rules, except?: string): string | undefined {
  const preset = presetOf(game, rules);
  const same = ({ name }: Option) =>
    name === except || game.presets[preset ?? ""]?.[name] === rules[name];
  return game.options.every(same) ? preset : undefined;
}

/** A preset's name if the rules are exactly that, else "House rules". */
export function rulesName(game: GameSetup, rules: Rules): string {
  const preset = exactPreset(game, rules);
  return preset ? t(`preset.${preset}`) : t("rules.house");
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
