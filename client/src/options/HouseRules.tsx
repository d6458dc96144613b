import { t } from "../i18n";
import { useGame } from "../setup";
import type { TableInfo } from "../wire";
import { clockName, Estimate } from "./OptionFields";

/** A table's rules and timing, with what differs from the defaults marked (B2). */
export function HouseRules({ info }: { info: TableInfo }) {
  const shown = (value: number | boolean | undefined) =>
    typeof value === "boolean" ? t(value ? "ui.yes" : "ui.no") : value;
  return (
    <>
      <dl class="facts">
        {useGame(info.game).options.map((option) => (
          <div key={option.name}>
            <dt>{t(`option.${option.name}`)}</dt>
            <dd>
              {info.rules[option.name] !== option.default && (
                <small>{t("rules.usually", { value: `${shown(option.default)}` })}</small>
              )}
              {shown(info.rules[option.name])}
            </dd>
          </div>
        ))}
        <div>
          <dt>{t("rules.pace")}</dt>
          <dd>{t(`pace.${info.pace}`)}</dd>
        </div>
        <div>
          <dt>{t("rules.clock")}</dt>
          <dd>{clockName(info.clock)}</dd>
        </div>
      </dl>
      <Estimate value={info.plan} />
    </>
  );
}
