import { useState } from "preact/hooks";
import { callEither } from "../api/backends";
import type { Body } from "../api/http";
import { t } from "../i18n";
import type { PromptAction } from "../table/props";
import { ErrorPanel } from "../ui/ErrorPanel";
import { useAsync } from "../ui/useAsync";
import { BEGINNER_LEVEL } from "./FirstMatch";
import { TaskTable } from "./TaskTable";
import { lessonText } from "./words";

/** After this many wrong tries, the table points at a right move. */
const MISSES_BEFORE_HINT = 2;

interface Props {
  task: Body<"task">;
  /** Whether the lesson has been read. No card is played until then. */
  begun: boolean;
  onRight(): void;
  nextAction: PromptAction;
}

/** One of a lesson's tasks, which is tried until it is right. */
export function LessonTask({ task, begun, onRight, nextAction }: Props) {
  const [misses, setMisses] = useState(0);
  const { value: start, ...failure } = useAsync(() => callEither("task", task));
  if (!start) {
    return (
      <div class="column">
        <ErrorPanel {...failure} />
      </div>
    );
  }
  const frames = misses ? start.frames.slice(-1) : start.frames;
  const retry = { label: t("ui.retry"), onClick: () => setMisses(misses + 1) };
  return (
    <TaskTable
      key={misses}
      opening={begun ? frames : frames.slice(0, 1)}
      level={BEGINNER_LEVEL}
      instruction={lessonText("lesson", task.lesson, task.task)}
      advised={misses >= MISSES_BEFORE_HINT ? start.right : null}
      judge={(move) => callEither("task_move", { ...task, move })}
      reason={({ answer }) => lessonText("lesson", task.lesson, task.task, answer)}
      next={({ right }) => (right ? nextAction : retry)}
      onShown={({ right }) => right && onRight()}
    />
  );
}
