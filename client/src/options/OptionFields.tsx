import "./options.css";
import { Fragment } from "preact";
import { useId, useState } from "preact/hooks";
import { useSetup } from "../api/setup";
import { Changing } from "../Changing";
import { getGame } from "../games";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { lettersOn } from "../preferences";
import { Choice, type Editable, Stepper, Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import type { AsyncResult } from "../ui/useAsync";
import type { GameSetup, Option, Plan } from "../wire";
import { Cautions, cautionOf, givenWay } from "./Cautions";
import { blockerOf, playable, wishesOf } from "./clashes";
import {
  basePreset,
  duration,
  exactPreset,
  hasEffect,
  type Pace,
  presetOf,
  type Rules,
  valuesOf,
  withPreset,
} from "./rules";

const CLOCKS = [15, 30, 60, 120]; // seconds

type RulesProps = Editable<Rules> & { game: GameSetup };

/**
 * The presets and the number of players. The rest is folded away, unless some of it is changed.
 * Its value is what is wished for, and must be made `playable`.
 */
export function RuleFields({ game, value, onChange, plan }: RulesProps & { plan?: Plan }) {
  const { seatsOption } = getGame(game.name);
  const wishes = wishesOf(game, value);
  const rules = playable(game, wishes);
  const [open, setOpen] = useState(!exactPreset(game, wishes, seatsOption));
  const options = game.options.filter((each) => hasEffect(game, rules, each));
  const field = (option: Option) => (
    <Fragment key={option.name}>
      <OptionField
        option={option}
        value={rules[option.name] ?? option.default}
        isBarred={(each) => !!blockerOf(game, rules, option, each)}
        onChange={(chosen) => onChange({ ...wishes, [option.name]: chosen })}
      />
      <Cautions
        sentences={[
          ...givenWay(game, wishes, option.name),
          ...(option.name === seatsOption ? cautionOf(plan) : []),
        ]}
      />
    </Fragment>
  );
  return (
    <>
      <Presets game={game} value={wishes} onChange={onChange} />
      {options.filter(({ name }) => name === seatsOption).map(field)}
      <details
        class="more-rules"
        open={open}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        <summary>{t("rules.house")}</summary>
        <div class="fields">{options.filter(({ name }) => name !== seatsOption).map(field)}</div>
      </details>
    </>
  );
}

function Presets({ game, value, onChange }: RulesProps) {
  const id = useId();
  const chosen = presetOf(game, value);
  return (
    <div class="presets" role="radiogroup" aria-label={t("rules.preset")}>
      {Object.keys(game.presets).map((name) => (
        <label key={name}>
          <input
            type="radio"
            name={id}
            aria-labelledby={`${id}-${name}`}
            aria-describedby={`${id}-${name}-about`}
            checked={name === chosen}
            onChange={() =>
              onChange(withPreset(game, value, name, chosen ?? basePreset(game, value)))
            }
          />
          <b id={`${id}-${name}`}>{t(`preset.${name}`)}</b>
          <small id={`${id}-${name}-about`}>{t(`preset.${game.name}.${name}`)}</small>
        </label>
      ))}
    </div>
  );
}

interface OptionProps extends Editable<Rules[string]> {
  option: Option;
  isBarred(value: Rules[string]): boolean;
}

function OptionField({ option, value, isBarred, onChange }: OptionProps) {
  const { name, low, high } = option;
  const field = { label: t(`option.${name}`), onChange };
  if (typeof value === "boolean") return <Switch {...field} value={value} />;
  if (high - low > 3) return <Stepper {...field} value={value} low={low} high={high} />;
  const choices = valuesOf(option).map((number) => [number, `${number}`] as const);
  return <Choice<Rules[string]> {...field} value={value} choices={choices} isBarred={isBarred} />;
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

export function CardFacesField() {
  return (
    <Switch
      label={t("settings.numbered_cards")}
      value={!useObserved(lettersOn)}
      onChange={(numbers) => lettersOn.set(!numbers)}
    />
  );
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
