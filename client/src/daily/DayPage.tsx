import { useState } from "preact/hooks";
import { callEither } from "../api/backends";
import { imports } from "../backup/openFile";
import { today } from "../dates";
import { useDailyGames } from "../games";
import { GameCover } from "../games/GameCover";
import { listOf, t } from "../i18n";
import { StorageNotice } from "../install/StorageNotice";
import { nameWithBots } from "../names";
import { useObserved } from "../observable";
import { dailyRoute, PUZZLES } from "../routes";
import {
  blankDay,
  type Day,
  type Friend,
  finishedMoves,
  needsResult,
  withFriend,
} from "../storage/day";
import { changeDay, loadDays } from "../storage/days";
import { duePuzzles } from "../storage/puzzles";
import { openDaysReview } from "../study/links";
import { Icon } from "../ui/Icon";
import { FailedPage, Page, Waiting } from "../ui/Page";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import { useOnReturn } from "../ui/useOnReturn";
import { DayResult, friendName } from "./DayResult";
import { ShareResult } from "./ShareResult";
import { dateText, scoreText } from "./words";

const LISTED_DAYS = 7;

/** One day's deals: what is left to play, the result beside the friends', and the other days. */
export function DayPage({ date, friend }: { date: string; friend?: Friend }) {
  const games = useDailyGames().map(({ name }) => name);
  const { value, ...failure } = useAsync(async () => {
    if (friend) await changeDay(date, (day) => withFriend(day, friend));
    return { days: await loadDays(), puzzles: await duePuzzles() };
  }, useObserved(imports));
  useOnReturn(failure.retry);
  if (failure.error) return <FailedPage {...failure} />;
  if (!value) return <Waiting />;
  const { days, puzzles } = value;
  const day = days.find((each) => each.date === date) ?? blankDay(date);
  const finished = games.filter((game) => day.tries[game]?.finished);
  const left = games.filter((game) => !finished.includes(game));
  return (
    <Page title={t("daily.date", { date: dateText(date) })}>
      <div class="column daily">
        {date < today() && (
          <section class="paper panel stack">
            {left.length > 0 && <p>{t("daily.past")}</p>}
            <a class="button" href={dailyRoute(today())}>
              {t("daily.to_today")}
            </a>
          </section>
        )}
        {finished.length > 0 && (
          <DayResult {...{ day, days }} games={finished} onCounted={failure.retry} />
        )}
        {left.length > 0 && <ToPlay day={day} games={left} isFirst={finished.length === 0} />}
        {finished.length > 0 && (
          <div class="button-row">
            {puzzles.length > 0 && (
              <a class={left.length ? "button" : "button primary"} href={PUZZLES}>
                <Icon name="bulb" />
                {t("daily.puzzles", { count: puzzles.length })}
              </a>
            )}
            {finished.map((game) => (
              <ReviewButton key={game} day={day} game={game} />
            ))}
          </div>
        )}
        {day.result && !needsResult(day) && (
          <ShareResult {...{ day, days }} games={finished} result={day.result} />
        )}
        <OtherDays days={days.filter((each) => each.date !== date).reverse()} games={games} />
        <StorageNotice />
      </div>
    </Page>
  );
}

function ToPlay({ day, games, isFirst }: { day: Day; games: string[]; isFirst: boolean }) {
  const friends = listOf(day.friends.map(friendName));
  return (
    <section class="paper panel stack">
      {isFirst && <p>{t("daily.about")}</p>}
      {isFirst && friends && <strong>{t("daily.friends_wait", { names: friends })}</strong>}
      {games.map((game, place) => (
        <div key={game} class="daily-game">
          <GameCover game={game} />
          <a class={place ? "button" : "button primary"} href={dailyRoute(day.date, game)}>
            {t(day.tries[game] ? "daily.continue" : "daily.play", { game: t(`game.${game}`) })}
          </a>
        </div>
      ))}
    </section>
  );
}

function ReviewButton({ day, game }: { day: Day; game: string }) {
  const [run, busy] = useSingleAttempt();
  const body = { day: day.date, game, moves: finishedMoves(day)[game] ?? "" };
  async function open() {
    const study = await callEither("daily_study", body);
    study.seats[study.seat] = { name: nameWithBots(), bot: null };
    openDaysReview(study, day.date);
  }
  return (
    <button type="button" class="button" aria-disabled={busy} onClick={() => run(open)}>
      <Icon name="chart" />
      {t("daily.review", { game: t(`game.${game}`) })}
    </button>
  );
}

function OtherDays({ days, games }: { days: Day[]; games: string[] }) {
  const [shown, setShown] = useState(LISTED_DAYS);
  if (days.length === 0) return null;
  const scores = ({ result }: Day) =>
    games.flatMap((game) => {
      const score = result?.scores[game];
      return score ? `${t(`game.${game}`)} ${scoreText(game, score)}` : [];
    });
  return (
    <section class="paper panel stack">
      <h2>{t("daily.other_days")}</h2>
      <ol class="other-days">
        {days.slice(0, shown).map((day) => (
          <li key={day.date}>
            <a href={dailyRoute(day.date)}>
              <b>{dateText(day.date)}</b>
              <span>{scores(day).join(" · ") || t("daily.unfinished")}</span>
            </a>
          </li>
        ))}
      </ol>
      {shown < days.length && (
        <button type="button" class="button" onClick={() => setShown(shown * 4)}>
          {t("daily.more_days")}
        </button>
      )}
    </section>
  );
}
