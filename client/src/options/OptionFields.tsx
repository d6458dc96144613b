import "./options.css";
import { useId, useState } from "preact/hooks";
import { useSetup } from "../api/setup";
import { Changing } from "../Changing";
import { getGame } from "../games";
import { t } from "../i18n";
import { Choice, type Editable, Stepper, Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import type { AsyncResult } from "../ui/useAsync";
import type { GameSetup, Option, Plan } from "../wire";
import {
  duration,
  exactPreset,
  type Pace,
  presetOf,
  type Rules,
  valuesOf,
  withoutClash,
  withPreset,
} from "./rules";

const CLOCKS = [15, 30, 60, 120]; // seconds

type RulesProps = Editable<Rules> & { game: GameSetup };

/** The presets and the number of players. The rest is folded away, unless some of it is changed. */
export function RuleFields({ game, value, onChange }: RulesProps) {
  const { seatsOption } = getGame(game.name);
  const [open, setOpen] = useState(!exactPreset(game, value, seatsOption));
  const field = (option: Option) => (
    <OptionField
      key={option.name}
      option={option}
      value={value[option.name] ?? option.default}
      onChange={(chosen) =>
        onChange(withoutClash(game, { ...value, [option.name]: chosen }, [option.name]))
      }
    />
  );
  return (
    <>
      <Presets game={game} value={value} onChange={onChange} />
      {game.options.filter(({ name }) => name === seatsOption).map(field)}
      <details
        class="more-rules"
        open={open}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        <summary>{t("rules.house")}</summary>
        <div class="fields">
          {game.options.filter(({ name }) => name !== seatsOption).map(field)}
        </div>
      </details>
    </>
  );
}

function Presets({ game, value, onChange }: RulesProps) {
  const id = useId();
  return (
    <div class="presets" role="radiogroup" aria-label={t("rules.preset")}>
      {Object.keys(game.presets).map((name) => (
        <label key={name}>
          <input
            type="radio"
            name={id}
            aria-labelledby={`${id}-${name}`}
            aria-describedby={`${id}-${name}-about`}
            checked={name === presetOf(game, value)}
            onChange={() => onChange(withPreset(game, value, name))}
          />
          <b id={`${id}-${name}`}>{t(`preset.${name}`)}</b>
          <small id={`${id}-${name}-about`}>{t(`preset.${game.name}.${name}`)}</small>
        </label>
      ))}
    </div>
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

/** How long the chosen rules take, or what is wrong with them. */
export function Estimate({ value, error }: AsyncResult<Plan>) {
  return (
    <p class={error ? "estimate estimate-fault" : "estimate"} role="status">
      {value?.minutes && !error && <Icon name="clock" />}
      <Changing text={error?.message ?? (value?.minutes ? duration(value.minutes) : "")} />
    </p>
  );
}
