import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { Changing } from "../ui/Changing";
import { Choice, type Editable, Stepper, Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import type { AsyncResult } from "../ui/useAsync";
import type { GameSetup, Option, Plan } from "../wire";
import {
  duration,
  type Pace,
  presetOf,
  type Rules,
  valuesOf,
  withoutClash,
  withPreset,
} from "./rules";

const CLOCKS = [15, 30, 60, 120]; // seconds

export function RuleFields({ game, value, onChange }: Editable<Rules> & { game: GameSetup }) {
  return (
    <>
      <Choice
        label={t("rules.preset")}
        value={presetOf(game, value) ?? ""}
        choices={Object.keys(game.presets).map((name) => [name, t(`preset.${name}`)] as const)}
        onChange={(preset) => onChange(withPreset(game, value, preset))}
      />
      {game.options.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={value[option.name] ?? option.default}
          onChange={(chosen) =>
            onChange(withoutClash(game, { ...value, [option.name]: chosen }, option.name))
          }
        />
      ))}
    </>
  );
}

function OptionField({ option, value, onChange }: Editable<number | boolean> & { option: Option }) {
  const { name, low, high } = option;
  const field = { label: t(`option.${name}`), onChange };
  if (typeof value === "boolean") return <Switch {...field} value={value} />;
  if (high - low > 3) return <Stepper {...field} value={value} low={low} high={high} />;
  const choices = valuesOf(option).map((number) => [number, `${number}`] as const);
  return <Choice<Rules[string]> {...field} value={value} choices={choices} />;
}

export function PaceField(field: Editable<Pace>) {
  const paces = Object.keys(useSetup().pace_factors) as Pace[];
  const choices = paces.map((pace) => [pace, t(`pace.${pace}`)] as const);
  return <Choice label={t("rules.pace")} choices={choices} {...field} />;
}

export const clockName = (seconds: number | null) =>
  seconds === null ? t("clock.off") : t("clock.seconds", { seconds });

export function ClockField(field: Editable<number | null>) {
  const choices = [null, ...CLOCKS].map((seconds) => [seconds, clockName(seconds)] as const);
  return <Choice label={t("rules.clock")} choices={choices} {...field} />;
}

export function LevelField({
  game,
  ...field
}: Editable<string> & { game: GameSetup; label: string }) {
  const choices = game.levels.map((level) => [level, t(`level.${level}`)] as const);
  return <Choice choices={choices} {...field} />;
}

/** How long the chosen rules take (S5), or what is wrong with them. */
export function Estimate({ value, error }: AsyncResult<Plan>) {
  return (
    <p class={error ? "estimate estimate-fault" : "estimate"} role="status">
      {value?.minutes && !error && <Icon name="clock" />}
      <Changing text={error?.message ?? (value?.minutes ? duration(value.minutes) : "")} />
    </p>
  );
}
