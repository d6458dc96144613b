import { type Key, t } from "../i18n";
import { learnRoute } from "../routes";
import { Icon } from "../ui/Icon";
import type { ShownWeakness, Study } from "../wire";
import { placeText } from "./MistakeCard";
import { PlayOn } from "./PlayOn";
import { pointsText } from "./words";

interface Props {
  study: Study;
  seat: number;
  weaknesses: ShownWeakness[];
}

/** The kinds of mistake that cost most, each with its lesson and its positions to try again. */
export function WorkOn({ study, seat, weaknesses }: Props) {
  if (!weaknesses.length) return null;
  return (
    <section class="work-on">
      <h2>{t("review.work_on")}</h2>
      <ol>
        {weaknesses.map(({ theme, lesson, count, cost, examples }) => (
          <li key={theme}>
            <h3>{t(`theme.${theme}` as Key)}</h3>
            <p>{t("review.theme_cost", { count, amount: pointsText(study.game, cost) })}</p>
            <div>
              <a class="button" href={learnRoute(study.game, lesson)}>
                <Icon name="sprout" />
                {t("review.lesson")}
              </a>
              {examples.map(({ view, moves_before: moves }) => (
                <PlayOn
                  key={`${view.round} ${moves}`}
                  {...{ study, seat, moves }}
                  round={view.round}
                  label={t("review.try_again", { place: placeText(view) })}
                />
              ))}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
