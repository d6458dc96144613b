import { variantOf } from "../api/setup";
import { t } from "../i18n";
import { learnRoute, rulesRoute } from "../routes";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import type { GameSetup, LessonInfo } from "../wire";
import { FirstMatch } from "./FirstMatch";
import { useProgress } from "./progress";
import { lessonText } from "./words";

export interface CourseProps {
  game: GameSetup;
  lessons: LessonInfo[];
}

export function CoursePage({ game, lessons }: CourseProps) {
  const { hasPassed } = useProgress(game.name);
  const preset = lessons[0]?.preset ?? "standard";
  const variant = variantOf({ game: game.name, rules: game.presets[preset] ?? {} });
  const next = lessons.find((lesson) => lesson.preset === preset && !hasPassed(lesson));
  const title = (lesson: LessonInfo) => lessonText("lesson", lesson.name, "title");
  return (
    <Page title={t("learn.title", { game: t(`game.${variant}`) })}>
      <div class="column">
        <div class="paper panel stack">
          {next ? (
            <>
              <p>{lessonText("course", variant)}</p>
              <a class="button primary" href={learnRoute(game.name, next.name)}>
                {next === lessons[0]
                  ? t("learn.start")
                  : t("learn.continue", { title: title(next) })}
              </a>
            </>
          ) : (
            <FirstMatch game={game} preset={preset} />
          )}
        </div>
        <div class="paper panel stack">
          <h2>{t("learn.length", { count: lessons.length })}</h2>
          <ol class="lessons">
            {lessons.map((lesson, place) => (
              <li key={lesson.name} class={hasPassed(lesson) ? "lesson-passed" : undefined}>
                <a href={learnRoute(game.name, lesson.name)}>
                  <b aria-hidden="true">{hasPassed(lesson) ? <Icon name="check" /> : place + 1}</b>
                  <span>{title(lesson)}</span>
                  {hasPassed(lesson) && <small class="unseen">{t("learn.passed")}</small>}
                  <Icon name="next" />
                </a>
              </li>
            ))}
          </ol>
          <a class="button" href={rulesRoute(game.name)}>
            <Icon name="book" />
            {t("learn.rules")}
          </a>
        </div>
      </div>
    </Page>
  );
}
