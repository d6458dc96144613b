import { useMemo, useState } from "preact/hooks";
import { request } from "../api/http";
import { getGame } from "../games";
import { t } from "../i18n";
import type { Onward, TableProps } from "../table/props";
import { Table } from "../table/Table";
import { Trouble } from "../ui/Trouble";
import { useAnswer } from "../ui/useAnswer";
import type { GameView, TaskReply, TaskRequest, TaskStart } from "../wire";
import { GENTLE_BOT } from "./FirstMatch";
import { TaskSource } from "./TaskSource";
import { wordsOf } from "./words";

/** After this many wrong tries, the table points at a right move. */
const STUCK = 2;

interface Props {
  task: TaskRequest;
  /** The cards wait until the lesson has been read. */
  begun: boolean;
  onRight(): void;
  onward: Onward;
}

export function TaskTable(props: Props) {
  const [asked, setAsked] = useState(0);
  const [misses, setMisses] = useState(0);
  const ask = () => request<TaskStart>("api/ui/task", { body: props.task });
  const { value: start, error } = useAnswer(ask, asked);
  if (start) {
    const retry = { label: t("ui.retry"), go: () => setMisses(misses + 1) };
    return <Try key={misses} {...props} start={start} misses={misses} retry={retry} />;
  }
  return error ? (
    <div class="column">
      <Trouble error={error} onRetry={() => setAsked(asked + 1)} />
    </div>
  ) : null;
}

interface TryProps extends Props {
  start: TaskStart;
  misses: number;
  retry: Onward;
}

function Try({ task, begun, onRight, onward, start, misses, retry }: TryProps) {
  const [reply, setReply] = useState<TaskReply | null>(null);
  const source = useMemo(() => {
    const frames = misses ? start.frames.slice(-1) : start.frames;
    return new TaskSource(task, begun ? frames : frames.slice(0, 1));
  }, [begun]);
  const next = reply && (reply.right ? onward : retry);
  const verdict = reply && (
    <span class={reply.right ? "verdict verdict-right" : "verdict"}>
      <b>{t(reply.right ? "learn.right" : "learn.wrong")}</b>{" "}
      {wordsOf("lesson", task.lesson, task.task, reply.answer)}
    </span>
  );
  const asking = {
    move: misses >= STUCK ? start.right : null,
    text: <span class="lesson-task">{wordsOf("lesson", task.lesson, task.task)}</span>,
  };
  // Where the round has ended, its summary covers the table and carries the reply.
  const covered = reply?.frames.at(-1)?.closing;
  return (
    <Table
      game={getGame(task.game)}
      info={infoFor(start.frames[0]?.view as GameView, reply !== null)}
      source={source}
      advice={covered ? null : reply ? { move: null, text: verdict } : asking}
      onward={covered ? null : next}
      resultActions={
        next && (
          <>
            <p class="verdict-line" role="status">
              {verdict}
            </p>
            <button type="button" class="button primary onward" onClick={next.go}>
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

function infoFor({ seat, scores }: GameView, over: boolean): TableProps["info"] {
  const seats = scores.map((_, each) => ({
    ...(each === seat ? { name: t("name.default"), bot: null } : { name: null, bot: GENTLE_BOT }),
    member: null,
    present: true,
    wins: 0,
  }));
  const status = over ? "over" : "playing";
  return { seat, seats, status, pace: "normal", paused: false, ended_early: false };
}
