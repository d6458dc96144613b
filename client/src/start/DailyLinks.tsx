import { imports } from "../backup/openFile";
import { addDays, today } from "../dates";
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
  const isUnderWay = tries.some(({ finished }) => !finished);
  const state = isUnderWay ? "begun" : tries.length ? "done" : "new";
  const streak = daysInARow(days, today()) || daysInARow(days, addDays(today(), -1));
  return { state, streak, puzzles: puzzles.length } as const;
}

/** Today's deals, and any puzzles that wait. It is one row high whatever comes. */
export function DailyLinks() {
  const { value, retry } = useAsync(survey, useObserved(imports));
  useOnReturn(retry);
  const { state = "new", streak = 0, puzzles = 0 } = value ?? {};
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
