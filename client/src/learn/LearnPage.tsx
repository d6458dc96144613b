import "./learn.css";
import "./words";
import { callEither } from "../api/backends";
import { forGame } from "../games/forGame";
import { t } from "../i18n";
import { ErrorPage, FailedPage, Waiting } from "../ui/Page";
import { useAsync } from "../ui/useAsync";
import { CoursePage } from "./CoursePage";
import { LessonPage } from "./LessonPage";

export const LearnPage = forGame(({ game, parts: [name] }) => {
  const { value, ...failure } = useAsync(() => callEither("lessons", { game: game.name }));
  if (!value) return failure.error ? <FailedPage {...failure} /> : <Waiting />;
  const { lessons } = value;
  if (!name) return <CoursePage game={game} lessons={lessons} />;
  const lesson = lessons.find((each) => each.name === name);
  if (!lesson) return <ErrorPage text={t("error.no_lesson")} />;
  return <LessonPage key={name} game={game} lessons={lessons} lesson={lesson} />;
});
