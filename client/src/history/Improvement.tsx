import "../ui/figures.css";
import type { From } from "../api/backend";
import { hasWords, listOf, t } from "../i18n";
import { gradeName } from "../study/words";
import { Progress } from "../ui/Progress";
import type { Grade, MatchGrade, PastMatch } from "../wire";
import { useGrades } from "./grades";
import { FEWEST_MATCHES, trends } from "./trends";

const [WIDTH, LEFT, RIGHT, TOP, FLOOR, HEIGHT] = [320, 84, 10, 10, 100, 108];
/** By a grade's value, from 1. */
const LEVELS = ["easy", "normal", "hard"];

/** Each game's grades over time, and the kinds of mistake that are changing. */
export function Improvement({ matches }: { matches: From<PastMatch>[] }) {
  const { gradesOf, missing, isWorking, failure, gradeMore } = useGrades(matches);
  const games = [...new Set(matches.map(({ game }) => game))].sort();
  return (
    <section class="paper panel stack" aria-labelledby="improvement" aria-busy={isWorking}>
      <h2 id="improvement">{t("history.level")}</h2>
      {games.map((game) => (
        <GameGrades key={game} game={game} matches={gradesOf(game)} />
      ))}
      {failure && <p role="alert">{failure.message}</p>}
      {missing > 0 &&
        (isWorking ? (
          <Progress label={t("history.grading")} />
        ) : (
          <button type="button" class="button" onClick={gradeMore}>
            {t("history.grade_more", { count: missing })}
          </button>
        ))}
    </section>
  );
}

function GameGrades({ game, matches }: { game: string; matches: MatchGrade[] }) {
  if (matches.length === 0) return null;
  const grades = matches.flatMap(({ grade }) => grade ?? []);
  const latest = grades.at(-1);
  const themes = trends(matches);
  const changes = (["shrinking", "growing"] as const).flatMap((trend) => {
    const title = `theme.${themes[trend]}`; // there may be none, or one that is no longer used
    return hasWords(title) ? t(`history.${trend}`, { theme: t(title) }) : [];
  });
  const noChange = matches.length < FEWEST_MATCHES ? "history.trend_later" : "history.no_trend";
  return (
    <figure class="grades">
      <figcaption>
        <b>{t(`game.${game}`)}</b>
        {" · "}
        {latest ? t("history.latest_grade", { grade: gradeName(latest) }) : t("grade.too_few")}
      </figcaption>
      {latest && <Drawing grades={grades} />}
      <p class="soft">{changes.join(" ") || t(noChange)}</p>
    </figure>
  );
}

function Drawing({ grades }: { grades: Grade[] }) {
  const x = (place: number) => LEFT + ((WIDTH - LEFT - RIGHT) * (place + 0.5)) / grades.length;
  const y = (value: number) => FLOOR - ((FLOOR - TOP) * value) / LEVELS.length;
  const label = t("history.grades_text", { grades: listOf(grades.map(gradeName)) });
  return (
    <svg class="drawing" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {LEVELS.map((level, below) => (
        <g key={level}>
          <path d={`M${LEFT} ${y(below + 1)}H${WIDTH - RIGHT}`} />
          <text x={LEFT - 6} y={y(below + 1) + 4.5} text-anchor="end">
            {t(`level.${level}`)}
          </text>
        </g>
      ))}
      <polyline points={grades.map(({ value }, place) => `${x(place)},${y(value)}`).join(" ")} />
      {grades.map(({ value }, place) => (
        <circle key={x(place)} cx={x(place)} cy={y(value)} r={3.5} />
      ))}
    </svg>
  );
}
