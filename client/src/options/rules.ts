import { variantOf } from "../api/setup";
import { t } from "../i18n";
import type { GameSetup, Option, TableInfo } from "../wire";

export type Rules = TableInfo["rules"];
export type Pace = TableInfo["pace"];

/** The defaults, overlaid with those of `rules` that the game has. */
export const withDefaults = (game: GameSetup, rules: Rules = {}): Rules =>
  Object.fromEntries(game.options.map((each) => [each.name, rules[each.name] ?? each.default]));

/** Whether the option does anything under these rules. */
export const hasEffect = (game: GameSetup, rules: Rules, { name }: Option) =>
  rules[game.needs[name] ?? ""] !== false;

export function valuesOf({ low, high, default: usual }: Option): Rules[string][] {
  if (typeof usual === "boolean") return [false, true];
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}

/** The preset that a game's name or a variant's stands for. */
export const presetNamed = (game: GameSetup, name: string) => game.other_names[name] ?? "standard";

/** The preset that the name of these rules stands for, however much else they have changed. */
export const basePreset = (game: GameSetup, rules: Rules) =>
  presetNamed(game, variantOf({ game: game.name, rules }));

/** A score to play to says how long a match is, and not which game it is. */
const isLength = ({ low, high }: Option) => high - low >= 10;

/** The options that presets set. Choosing one leaves the rest, such as the players, alone. */
function presetOptions(game: GameSetup): Option[] {
  const presets = Object.values(game.presets);
  return game.options.filter((each) =>
    presets.some((preset) => preset[each.name] !== each.default),
  );
}

/** A length that differs from the preset `from` is the player's own, and goes along to another game. */
export function withPreset(game: GameSetup, rules: Rules, to: string, from: string): Rules {
  const preset = game.presets[to] ?? {};
  const otherGame = basePreset(game, preset) === to && basePreset(game, rules) !== to;
  const isOwn = (each: Option) =>
    isLength(each) && rules[each.name] !== game.presets[from]?.[each.name];
  const decided = presetOptions(game).filter((each) => !(otherGame && isOwn(each)));
  const values = decided.map(({ name }) => [name, preset[name]]);
  return { ...rules, ...Object.fromEntries(values) };
}

/** The preset that the rules are, if need be with another length. */
export function presetOf(game: GameSetup, rules: Rules): string | undefined {
  const options = presetOptions(game).filter((each) => hasEffect(game, rules, each));
  const fitting = (some: Option[]) =>
    Object.entries(game.presets).find(([, preset]) =>
      some.every(({ name }) => preset[name] === rules[name]),
    )?.[0];
  return fitting(options) ?? fitting(options.filter((each) => !isLength(each)));
}

/** The preset that the rules are exactly, but for the option `except`. */
export function exactPreset(game: GameSetup, rules: Rules, except?: string): string | undefined {
  const preset = presetOf(game, rules);
  const same = ({ name }: Option) =>
    name === except || game.presets[preset ?? ""]?.[name] === rules[name];
  return game.options.filter((each) => hasEffect(game, rules, each)).every(same)
    ? preset
    : undefined;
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
