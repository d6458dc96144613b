import type { From } from "../api/backend";
import { home } from "../api/backends";
import { gameTitle, hasPart } from "../api/setup";
import { listOf, locale, t } from "../i18n";
import { seatNames } from "../names";
import { tableRoute } from "../routes";
import { replayRoute, reviewRoute } from "../study/links";
import { DeleteButton } from "../ui/DeleteMatch";
import type { PastMatch } from "../wire";

export function MatchLine(match: From<PastMatch> & { onDeleted(): void }) {
  const { table, running, share, game, seats, seat, sides, scores, rounds, career, updated } =
    match;
  const names = seatNames(seats);
  const otherPeople = names.filter((_, each) => each !== seat && seats[each]?.name !== null);
  const rivals = sides.filter((side) => !side.includes(seat));
  const when = new Date(updated * 1000).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const details = [
    otherPeople.length > 0 && listOf(otherPeople),
    career.level && t("start.bots", { level: t(`level.${career.level}`) }),
    t("history.rounds", { count: rounds }),
    !career.unassisted && career.verdict !== "left" && t("history.assisted"),
    running && t("history.running"),
    match.backend !== home && t("offline.on_device"),
  ];
  return (
    <li>
      <h3>
        {gameTitle(match)}{" "}
        <span class={`history-${career.verdict}`}>{t(`history.${career.verdict}`)}</span>{" "}
        <small hidden={scores.length === 0}>
          <b>{scores[seat]}</b>
          {rivals.map(([first = 0]) => ` – ${scores[first]}`)}
        </small>
      </h3>
      <p class="soft">
        {when}
        <br />
        {details.filter(Boolean).join(" · ")}
      </p>
      <div class="button-row">
        {running && (
          <a class="button" href={tableRoute(table)}>
            {t("history.watch")}
          </a>
        )}
        {rounds > 0 && (
          <a class="button" href={replayRoute(share, { round: 1, stop: "0", seat })}>
            {t("replay.title")}
          </a>
        )}
        {rounds > 0 && hasPart(game, "hints") && (
          <a class="button" href={reviewRoute(share, seat)}>
            {t("review.title")}
          </a>
        )}
        <DeleteButton {...match} isShared={!match.is_own} />
      </div>
    </li>
  );
}
