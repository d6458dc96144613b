import "./learn.css";
import "./words";
import { callEither } from "../api/backends";
import { forGame } from "../games/forGame";
import { t } from "../i18n";
import { useChoices } from "../newtable/choices";
import { basePreset } from "../options/rules";
import { ErrorPage, FailedPage, Waiting } from "../ui/Page";
import { useAsync } from "../ui/useAsync";
import { CoursePage } from "./CoursePage";
import { courseOf } from "./courses";
import { LessonPage } from "./LessonPage";

export const LearnPage = forGame(({ game, parts: [name] }) => {
  const { value, ...failure } = useAsync(() => callEither("lessons", { game: game.name }));
  const [{ rules }] = useChoices(game);
  if (!value) return failure.error ? <FailedPage {...failure} /> : <Waiting />;
  const chosen = courseOf(value.lessons, basePreset(game, rules));
  if (!name) return <CoursePage game={game} lessons={chosen} />;
  // A review may lead to a lesson that the chosen variant does not have.
  const lessons = chosen.some((each) => each.name === name)
    ? chosen
    : courseOf(value.lessons, "standard");
  const lesson = lessons.find((each) => each.name === name);
  if (!lesson) return <ErrorPage text={t("error.no_lesson")} />;
  const hasOtherRules = lessons !== chosen;
  return <LessonPage key={name} {...{ game, lessons, lesson, hasOtherRules }} />;
});
