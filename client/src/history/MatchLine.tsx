import type { From } from "../api/backend";
import { home } from "../api/backends";
import { gameTitle, hasPart } from "../api/setup";
import { listOf, locale, t } from "../i18n";
import { seatNames } from "../names";
import { tableRoute } from "../routes";
import { replayRoute, reviewRoute } from "../study/links";
import { winnersLine } from "../table/narration";
import { DeleteButton } from "../ui/DeleteMatch";
import type { PastMatch } from "../wire";

export function MatchLine(match: From<PastMatch> & { onDeleted(): void }) {
  const { table, running, share, game, seats, seat, sides, scores, rounds, career, updated } =
    match;
  const names = seatNames(seats);
  const nameOf = (each: number) => names[each] ?? "";
  const people = [...seats.keys()].filter((each) => seats[each]?.name !== null);
  const ownSeats = match.one_device ? people : [seat];
  const otherPeople = people.filter((each) => match.one_device || each !== seat).map(nameOf);
  const hasNamedWinners = match.one_device && match.winners.length > 0;
  const verdict = match.one_device ? "unfinished" : career.verdict;
  const rivals = sides.filter((side) => !side.includes(seat));
  const when = new Date(updated * 1000).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const details = [
    otherPeople.length > 0 && listOf(otherPeople),
    career.level && t("start.bots", { level: t(`level.${career.level}`) }),
    t("history.rounds", { count: rounds }),
    (match.one_device ? match.assisted : !career.unassisted && verdict !== "left") &&
      t("history.assisted"),
    match.one_device && t("one_phone.played"),
    running && t("history.running"),
    match.backend !== home && t("offline.on_device"),
  ];
  return (
    <li>
      <h3>
        {gameTitle(match)}{" "}
        {hasNamedWinners ? (
          <span class="history-won">{winnersLine(match.winners, nameOf)}</span>
        ) : (
          <span class={`history-${verdict}`}>{t(`history.${verdict}`)}</span>
        )}{" "}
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
        {rounds > 0 &&
          hasPart(game, "hints") &&
          ownSeats.map((own) => (
            <a key={own} class="button" href={reviewRoute(share, own)}>
              {t("review.title")}
              {match.one_device && `: ${nameOf(own)}`}
            </a>
          ))}
        <DeleteButton {...match} isShared={!match.is_own} />
      </div>
    </li>
  );
}
