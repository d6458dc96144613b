import { useGameSetup } from "../api/setup";
import { t } from "../i18n";
import { type Fact, Facts } from "../ui/Facts";
import type { TableInfo } from "../wire";
import { clockName, Estimate } from "./OptionFields";

/** A table's rules and timing, with what differs from the defaults marked (B2). */
export function HouseRules({ info }: { info: TableInfo }) {
  const shown = (value: number | boolean | undefined) =>
    typeof value === "boolean" ? t(value ? "ui.yes" : "ui.no") : value;
  const options = useGameSetup(info.game).options.map(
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
      <Facts rows={[...options, ...timing]} />
      <Estimate value={info.plan} />
    </>
  );
}
