import type { From } from "../api/backend";
import { home, listTables } from "../api/backends";
import { gameTitle } from "../api/setup";
import { imports } from "../backup/openFile";
import { hasGame } from "../games";
import { listOf, locale, t } from "../i18n";
import { shownName } from "../names";
import { useObserved } from "../observable";
import { tableRoute } from "../routes";
import { RetryButton } from "../ui/ErrorPanel";
import { Icon } from "../ui/Icon";
import { useAsync } from "../ui/useAsync";
import { useOnReturn } from "../ui/useOnReturn";
import type { UnfinishedMatch } from "../wire";

/** This person's matches in progress. It is one row high whatever comes, so that nothing moves. */
export function Unfinished() {
  const { value, ...failure } = useAsync(
    () => listTables((call) => call("unfinished", {})),
    [useObserved(home.withinReach), useObserved(imports)],
  );
  useOnReturn(failure.retry);

  const tables = failure.error ? [] : (value?.tables.filter(({ game }) => hasGame(game)) ?? []);
  const note = failure.error ? t("start.unfinished_failed") : value && t("start.unfinished_none");
  return (
    <section class="unfinished" aria-labelledby="unfinished">
      <h2 id="unfinished">
        {t("start.unfinished")}{" "}
        <small translate={false}>{tables.length > 1 && tables.length}</small>
      </h2>
      {tables.length > 0 ? (
        <ul>
          {tables.map((table) => (
            <li key={`${table.table} ${table.updated}`}>
              <Resume {...table} />
            </li>
          ))}
        </ul>
      ) : (
        <div role="status">
          <p key={note}>{note}</p>
          <RetryButton {...failure} />
        </div>
      )}
    </section>
  );
}

function Resume(match: From<UnfinishedMatch>) {
  const { table, status, seats, seat, turn, round, updated, displaced } = match;
  const others = seats.flatMap(({ name }, each) =>
    name && (each !== seat || match.one_device) ? shownName(name) : [],
  );
  const details = [
    displaced && t("start.displaced"),
    match.backend !== home && t("offline.on_device"),
    status === "lobby" ? t("start.in_lobby") : t("start.round", { round }),
    ago(updated),
    others.length > 0 ? listOf(others) : status === "playing" && t("start.with_bots"),
  ];
  return (
    <a class="wide-link cloth" href={tableRoute(table)}>
      <span>
        <b>{gameTitle(match)}</b>
        <small>{details.filter(Boolean).join(" · ")}</small>
      </span>
      {turn === seat && !displaced && !match.one_device && <em>{t("table.your_turn")}</em>}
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
