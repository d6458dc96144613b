import { useMemo, useState } from "preact/hooks";
import { callEither } from "../api/backends";
import type { Body } from "../api/http";
import { getGame } from "../games";
import { t } from "../i18n";
import type { PromptAction, TableProps } from "../table/props";
import { Table } from "../table/Table";
import { ErrorPanel } from "../ui/ErrorPanel";
import { useAsync } from "../ui/useAsync";
import type { ShownView, TaskReply, TaskStart } from "../wire";
import { BEGINNER_LEVEL } from "./FirstMatch";
import { TaskSource } from "./TaskSource";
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

export function TaskTable(props: Props) {
  const [misses, setMisses] = useState(0);
  const load = () => callEither("task", props.task);
  const { value: start, ...failure } = useAsync(load);
  if (start) {
    const retry = { label: t("ui.retry"), onClick: () => setMisses(misses + 1) };
    return <TaskAttempt key={misses} {...props} start={start} misses={misses} retry={retry} />;
  }
  return (
    <div class="column">
      <ErrorPanel {...failure} />
    </div>
  );
}

interface AttemptProps extends Props {
  start: TaskStart;
  misses: number;
  retry: PromptAction;
}

function TaskAttempt({ task, begun, onRight, nextAction, start, misses, retry }: AttemptProps) {
  const [reply, setReply] = useState<TaskReply | null>(null);
  const source = useMemo(() => {
    const frames = misses ? start.frames.slice(-1) : start.frames;
    return new TaskSource(task, begun ? frames : frames.slice(0, 1));
  }, [begun]);
  const next = reply && (reply.right ? nextAction : retry);
  const verdict = reply && (
    <span key="verdict" class={reply.right ? "verdict verdict-right" : "verdict"}>
      <b>{t(reply.right ? "learn.right" : "learn.wrong")}</b>{" "}
      {lessonText("lesson", task.lesson, task.task, reply.answer)}
    </span>
  );
  const instruction = {
    move: misses >= MISSES_BEFORE_HINT ? start.right : null,
    text: <span class="lesson-task">{lessonText("lesson", task.lesson, task.task)}</span>,
  };
  // Where the round has ended, its summary covers the table and carries the reply.
  const covered = reply?.frames.at(-1)?.closing;
  return (
    <Table
      game={getGame(task.game)}
      info={infoFor(start.frames[0]?.view as ShownView, reply !== null)}
      source={source}
      advice={covered ? null : reply ? { move: null, text: verdict } : instruction}
      nextAction={covered ? null : next}
      resultActions={
        next && (
          <>
            <p class="verdict-line" role="status">
              {verdict}
            </p>
            <button type="button" class="button primary onward" onClick={next.onClick}>
              {next.label}
            </button>
          </>
        )
      }
      onShown={(frame) => {
        if (!source.endsAt(frame)) return;
        setReply(source.reply);
        if (source.reply?.right) onRight();
      }}
    />
  );
}

function infoFor({ seat, scores }: ShownView, over: boolean): TableProps["info"] {
  const seats = scores.map((_, each) => ({
    ...(each === seat
      ? { name: t("name.default"), bot: null }
      : { name: null, bot: BEGINNER_LEVEL }),
    member: null,
    arrival: null,
    present: true,
    wins: 0,
  }));
  const status = over ? "over" : "playing";
  return { seat, seats, status, pace: "normal", paused: false, ended_early: false };
}
