import { type Key, t } from "../i18n";
import { learnRoute } from "../routes";
import { Icon } from "../ui/Icon";
import type { MatchReview } from "../wire";
import { openPuzzles } from "./links";
import { pointsText } from "./words";

interface Props {
  game: string;
  review: MatchReview;
  ofBot: boolean;
}

/** The kinds of mistake that cost most, each with its lesson, and the clearest as puzzles. */
export function WorkOn({ game, review, ofBot }: Props) {
  const { weaknesses, puzzles } = review;
  if (!weaknesses.length) return null;
  return (
    <section class="work-on">
      <h2>{t("review.work_on")}</h2>
      <ol>
        {weaknesses.map(({ theme, lesson, count, cost }) => (
          <li key={theme}>
            <h3>{t(`theme.${theme}` as Key)}</h3>
            <p>{t("review.theme_cost", { count, amount: pointsText(game, cost) })}</p>
            <a class="button" href={learnRoute(game, lesson)}>
              <Icon name="sprout" />
              {t("review.lesson")}
            </a>
          </li>
        ))}
      </ol>
      {puzzles.length > 0 && (
        <button type="button" class="button primary" onClick={() => openPuzzles(puzzles, ofBot)}>
          {t("review.try_again", { count: puzzles.length })}
        </button>
      )}
    </section>
  );
}
