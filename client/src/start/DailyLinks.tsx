import { imports } from "../backup/openFile";
import { addDays, today } from "../dates";
import { useDailyGames } from "../games";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { dailyRoute, PUZZLES } from "../routes";
import { daysInARow } from "../storage/day";
import { loadDays } from "../storage/days";
import { duePuzzles } from "../storage/puzzles";
import { Icon } from "../ui/Icon";
import { useAsync } from "../ui/useAsync";
import { useOnReturn } from "../ui/useOnReturn";

async function survey() {
  const [days, puzzles] = await Promise.all([loadDays(), duePuzzles()]);
  const tries = Object.values(days.find(({ date }) => date === today())?.tries ?? {});
  const streak = daysInARow(days, today()) || daysInARow(days, addDays(today(), -1));
  return { tries, streak, puzzles: puzzles.length };
}

/** Today's deals, and any puzzles that wait. It is one row high whatever comes. */
export function DailyLinks() {
  const { value, retry } = useAsync(survey, useObserved(imports));
  useOnReturn(retry);
  const { tries = [], streak = 0, puzzles = 0 } = value ?? {};
  const isDone = tries.filter(({ finished }) => finished).length >= useDailyGames().length;
  const state = tries.length === 0 ? "new" : isDone ? "done" : "begun";
  const details = [
    (state !== "new" || !streak) && t(`daily.${state}`),
    streak > 0 && t("daily.streak", { count: streak }),
  ];
  return (
    <div class="daily-links">
      <a class="wide-link cloth" href={dailyRoute()}>
        <span>
          <b>{t("daily.title")}</b>
          <small translate={false}>{details.filter(Boolean).join(" · ")}</small>
        </span>
        <Icon name="next" />
      </a>
      {puzzles > 0 && (
        <a class="button" href={PUZZLES}>
          {t("puzzle.waiting", { count: puzzles })}
        </a>
      )}
    </div>
  );
}
