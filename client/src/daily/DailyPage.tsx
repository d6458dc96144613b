import "./daily.css";
import { useLayoutEffect } from "preact/hooks";
import { addDays, isDate, today } from "../dates";
import { useDailyGames } from "../games";
import { t } from "../i18n";
import { borrower } from "../preferences";
import { dailyRoute, type PageProps } from "../routes";
import { ErrorPage, Waiting } from "../ui/Page";
import { DailyTable } from "./DailyTable";
import { DayPage } from "./DayPage";
import { decodeResult } from "./link";
import { dateText } from "./words";

const DAYS_AHEAD = 1; // a friend further east may be there already

/** After the date comes nothing, a game to play, or a friend's result. */
export function DailyPage({ parts: [date, last] }: PageProps) {
  const game = useDailyGames().find(({ name }) => name === last);
  // The address names the day, so that midnight changes nothing under the player.
  useLayoutEffect(() => {
    if (!date) location.replace(dailyRoute(today()));
  }, [date]);
  if (!date) return <Waiting />;
  if (borrower.get()) return <ErrorPage text={t("daily.borrowed")} />;
  if (!isDate(date)) return <ErrorPage text={t("daily.damaged")} />;
  const friend = last && !game ? decodeResult(date, last) : undefined;
  if (friend === null) {
    return (
      <ErrorPage text={t("daily.damaged")}>
        <a class="button" href={dailyRoute(date)}>
          {t("daily.without_friend")}
        </a>
      </ErrorPage>
    );
  }
  if (date > addDays(today(), DAYS_AHEAD))
    return <ErrorPage text={t("daily.too_early", { date: dateText(date) })} />;
  const key = `${date} ${last}`;
  return game ? (
    <DailyTable key={key} {...{ date, game }} />
  ) : (
    <DayPage key={key} {...{ date, friend }} />
  );
}
