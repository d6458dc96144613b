import { useState } from "preact/hooks";
import { callEither } from "../api/backends";
import "../ui/figures.css";
import "../study/words";
import { hasWords, t } from "../i18n";
import { type Day, daysInARow, type Friend, finishedMoves, needsResult } from "../storage/day";
import { changeDay } from "../storage/days";
import { addPuzzle } from "../storage/puzzles";
import { ErrorPanel } from "../ui/ErrorPanel";
import { Progress } from "../ui/Progress";
import { useAsync } from "../ui/useAsync";
import type { DailyResult } from "../wire";
import { scoreText, unitText } from "./words";

export interface ResultProps {
  day: Day;
  days: Day[];
  /** Those that have been finished. */
  games: string[];
}

export const friendName = ({ name }: Friend) => name || t("daily.friend");

/** A later release's link may name a grade that this one lacks. */
export function gradeText(grade: string | null): string | null {
  const key = `grade.${grade}`;
  return hasWords(key) ? t(key) : null;
}

/** Has the service count the finished tries, and keeps the result and their puzzles. */
async function count(day: Day, onProgress: (share: number) => void) {
  const moves = finishedMoves(day);
  const body = { day: day.date, moves };
  const { result, puzzles } = await callEither("daily_review", body, { onProgress });
  await changeDay(day.date, async (now, stores) => {
    if (JSON.stringify(finishedMoves(now)) !== JSON.stringify(moves)) return now;
    await Promise.all(puzzles.map((each) => addPuzzle(stores, each)));
    return { ...now, result };
  });
}

export function DayResult({ day, days, games, onCounted }: ResultProps & { onCounted(): void }) {
  const [done, setDone] = useState<number>();
  const counting = useAsync(
    async () => needsResult(day) && count(day, setDone).then(onCounted),
    [finishedMoves(day), needsResult(day)],
  );
  if (!day.result || needsResult(day)) {
    return counting.error ? (
      <ErrorPanel {...counting} />
    ) : (
      <div class="paper panel">
        <Progress label={t("daily.working")} share={done} />
      </div>
    );
  }
  const grade = gradeText(day.result.grade);
  const streak = daysInARow(days, day.date);
  return (
    <section class="paper panel stack day-result">
      <h2>{grade ? t("grade.given", { grade }) : t("daily.result")}</h2>
      {!grade && <p class="soft">{t("grade.too_few")}</p>}
      <Scores games={games} result={day.result} friends={day.friends} />
      {streak > 0 && <p class="streak">{t("daily.streak", { count: streak })}</p>}
    </section>
  );
}

function Scores({
  games,
  result,
  friends,
}: {
  games: string[];
  result: DailyResult;
  friends: Friend[];
}) {
  const rows = [
    {
      id: "own",
      name: t("table.you"),
      scores: result.scores,
      grade: friends.length ? result.grade : null,
    },
    ...friends.map((friend) => ({ ...friend, name: friendName(friend) })),
    { id: "hard", name: t("daily.hard"), scores: result.hard, grade: null },
  ];
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{t("daily.player")}</th>
          {games.map((game) => (
            <th key={game} scope="col">
              {t(`game.${game}`)} <small>{unitText(game)}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, scores, grade }) => (
          <tr key={id}>
            <th scope="row">
              <bdi>{name}</bdi> <small>{gradeText(grade)}</small>
            </th>
            {games.map((game) => (
              <td key={game} translate={false}>
                {scores[game] ? scoreText(game, scores[game]) : "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
