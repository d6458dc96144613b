import { useState } from "preact/hooks";
import { listForAllTokens } from "../api/calls";
import { hasGame } from "../games";
import { listOf, locale, t } from "../i18n";
import { tableRoute } from "../routes";
import { Icon } from "../ui/Icon";
import { useAsync } from "../ui/useAsync";
import type { TableSummary } from "../wire";

const SHOWN_AT_FIRST = 2;

/** This person's matches in progress. */
export function Unfinished() {
  const [all, setAll] = useState(false);
  const { value = [] } = useAsync(() => listForAllTokens<TableSummary>("api/tables"));
  const tables = value.filter(({ status, game }) => status !== "over" && hasGame(game));
  if (tables.length === 0) return null;
  const shown = all ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">{t("start.unfinished")}</h2>
      <ul>
        {shown.map((table) => (
          <li key={table.table}>
            <Resume {...table} />
          </li>
        ))}
      </ul>
      {shown.length < tables.length && (
        <button type="button" class="button quiet" onClick={() => setAll(true)}>
          {t("start.show_all", { count: tables.length })}
        </button>
      )}
    </section>
  );
}

function Resume({ table, game, status, seats, seat, turn, round, updated }: TableSummary) {
  const others = seats.flatMap(({ name }, number) => (name && number !== seat ? [name] : []));
  const details = [
    status === "lobby" ? t("start.in_lobby") : t("start.round", { round }),
    ago(updated),
    others.length > 0 ? listOf(others) : status === "playing" && t("start.with_bots"),
  ];
  return (
    <a class="resume cloth" href={tableRoute(table)}>
      <span>
        <b>{t(`game.${game}`)}</b>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </span>
      {turn === seat && <em>{t("table.your_turn")}</em>}
      <Icon name="next" />
    </a>
  );
}

function ago(unixTime: number): string {
  const words = new Intl.RelativeTimeFormat(locale(), { numeric: "auto", style: "short" });
  const minutes = Math.floor((Date.now() / 1000 - unixTime) / 60);
  if (minutes < 1) return words.format(0, "second");
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / (24 * 60)), "day");
}
