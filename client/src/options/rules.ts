import { t } from "../i18n";
import type { GameSetup, TableInfo } from "../wire";

export type Rules = TableInfo["rules"];
export type Pace = TableInfo["pace"];

/** The defaults, overlaid with those of `rules` that the game has. */
export function withDefaults(game: GameSetup, rules: Rules = {}): Rules {
  return Object.fromEntries(
    game.options.map((each) => [each.name, rules[each.name] ?? each.default]),
  );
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
  return { ...rules, ...Object.fromEntries(decided) };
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
