import { useGameSetup } from "../api/setup";
import { t } from "../i18n";
import { type Fact, Facts } from "../ui/Facts";
import type { Option, TableInfo } from "../wire";
import { Cautions, cautionOf } from "./Cautions";
import { wishesOf } from "./clashes";
import { clockName, Estimate } from "./OptionFields";
import { basePreset, hasEffect, presetOf } from "./rules";

/** A table's rules and timing, with what differs from its game's usual ones marked. */
export function HouseRules({ info }: { info: TableInfo }) {
  const shown = (value: number | boolean | undefined) =>
    typeof value === "boolean" ? t(value ? "ui.yes" : "ui.no") : value;
  const game = useGameSetup(info.game);
  const preset = presetOf(game, wishesOf(game, info.rules));
  const usual = game.presets[basePreset(game, info.rules)] ?? {};
  const worthARow = (option: Option) =>
    hasEffect(game, info.rules, option) &&
    (typeof option.default === "number" || info.rules[option.name] !== option.default);
  const named: Fact[] = preset ? [[t("rules.preset"), t(`preset.${preset}`)]] : [];
  const options = game.options.filter(worthARow).map(
    (option): Fact => [
      t(`option.${option.name}`),
      <>
        {info.rules[option.name] !== usual[option.name] && (
          <small>{t("rules.usually", { value: `${shown(usual[option.name])}` })}</small>
        )}
        {shown(info.rules[option.name])}
      </>,
    ],
  );
  const timing: Fact[] = [
    [t("rules.pace"), t(`pace.${info.pace}`)],
    [t("rules.clock"), clockName(info.clock)],
    ...(info.allows_help ? [[t("assist.allowed"), t("ui.yes")] satisfies Fact] : []),
  ];
  return (
    <>
      <Facts rows={[...named, ...options, ...timing]} />
      <Cautions sentences={cautionOf(info.plan)} />
      <Estimate value={info.plan} />
    </>
  );
}
