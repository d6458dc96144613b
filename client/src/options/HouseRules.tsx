import { useGameSetup } from "../api/setup";
import { t } from "../i18n";
import { type Fact, Facts } from "../ui/Facts";
import type { Option, TableInfo } from "../wire";
import { clockName, Estimate } from "./OptionFields";
import { presetOf } from "./rules";

/** A table's rules and timing, with what differs from the defaults marked. */
export function HouseRules({ info }: { info: TableInfo }) {
  const shown = (value: number | boolean | undefined) =>
    typeof value === "boolean" ? t(value ? "ui.yes" : "ui.no") : value;
  const game = useGameSetup(info.game);
  const preset = presetOf(game, info.rules);
  const worthARow = ({ name, default: usual }: Option) =>
    typeof usual === "number" || info.rules[name] !== usual;
  const named: Fact[] = preset ? [[t("rules.preset"), t(`preset.${preset}`)]] : [];
  const options = game.options.filter(worthARow).map(
    (option): Fact => [
      t(`option.${option.name}`),
      <>
        {info.rules[option.name] !== option.default && (
          <small>{t("rules.usually", { value: `${shown(option.default)}` })}</small>
        )}
        {shown(info.rules[option.name])}
      </>,
    ],
  );
  const timing: Fact[] = [
    [t("rules.pace"), t(`pace.${info.pace}`)],
    [t("rules.clock"), clockName(info.clock)],
  ];
  return (
    <>
      <Facts rows={[...named, ...options, ...timing]} />
      <Estimate value={info.plan} />
    </>
  );
}
