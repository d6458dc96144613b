import { useState } from "preact/hooks";
import { t } from "../i18n";
import { go, learnRoute } from "../routes";
import { Picture } from "../rulebook/Picture";
import { RuleBookDialog } from "../rulebook/RuleBook";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Page } from "../ui/Page";
import type { LessonInfo } from "../wire";
import type { CourseProps } from "./CoursePage";
import { FirstMatch } from "./FirstMatch";
import { LessonTask } from "./LessonTask";
import { useProgress } from "./progress";
import { lessonText } from "./words";

interface Props extends CourseProps {
  lesson: LessonInfo;
  /** Whether it teaches other rules than those of the variant that the reader has chosen. */
  hasOtherRules: boolean;
}

/** Explains the lesson in a dialog, and then sets each of its tasks at the table. */
export function LessonPage({ game, lessons, lesson, hasOtherRules }: Props) {
  const [dialog, open] = useState<"idea" | "rules" | "ready" | null>("idea");
  const [begun, setBegun] = useState(false);
  const [step, setStep] = useState(0);
  const { pass } = useProgress(game.name);
  const number = lessons.indexOf(lesson) + 1;
  const following = lessons[number];
  const lastTask = step === lesson.tasks.length - 1;
  const title = lessonText("lesson", lesson.name, "title");

  function close() {
    open(null);
    setBegun(true);
  }
  function advance() {
    if (!lastTask) setStep(step + 1);
    else if (following?.preset === lesson.preset) go(learnRoute(game.name, following.name));
    else open("ready");
  }
  const tools = (
    <>
      <IconButton icon="sprout" label={t("learn.idea")} onClick={() => open("idea")} />
      <IconButton icon="book" label={t("room.rules")} onClick={() => open("rules")} />
      <IconButton icon="list" label={t("learn.all")} onClick={() => go(learnRoute(game.name))} />
    </>
  );
  return (
    <Page title={title} tools={tools} fitted>
      <LessonTask
        key={step}
        task={{
          game: game.name,
          preset: lesson.preset,
          lesson: lesson.name,
          task: lesson.tasks[step] ?? "",
        }}
        begun={begun}
        onRight={() => lastTask && pass(lesson)}
        nextAction={{ label: t("learn.next"), onClick: advance }}
      />
      {dialog === "idea" && (
        <Dialog
          title={title}
          onClose={close}
          footer={
            <>
              <span class="soft">{t("learn.number", { number, count: lessons.length })}</span>
              <button type="button" class="button primary" onClick={close} autofocus>
                {t("learn.try")}
              </button>
            </>
          }
        >
          {hasOtherRules && (
            <p class="soft">{t("learn.other_rules", { game: t(`game.${game.name}`) })}</p>
          )}
          <Idea {...lesson} />
        </Dialog>
      )}
      {dialog === "rules" && (
        <RuleBookDialog
          game={game.name}
          rules={game.presets[lesson.preset] ?? {}}
          onClose={close}
        />
      )}
      {dialog === "ready" && (
        <Dialog title={t("learn.ready")} onClose={() => go(learnRoute(game.name))}>
          <FirstMatch game={game} preset={lesson.preset} />
        </Dialog>
      )}
    </Page>
  );
}

/** In the catalogue each line is a paragraph, and `Name = meaning` is a term. */
function Idea({ name, ...picture }: LessonInfo) {
  const lines = lessonText("lesson", name, "idea").split("\n");
  return (
    <>
      {lines.map((line) => {
        const [first, meaning] = line.split(" = ");
        return (
          <p key={line} class={meaning && "lesson-term"}>
            {meaning ? <b>{first}</b> : first} {meaning}
          </p>
        );
      })}
      <Picture {...picture} caption={lessonText("lesson", name, "picture")} />
    </>
  );
}
