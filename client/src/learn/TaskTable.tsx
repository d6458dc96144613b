import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { getGame } from "../games";
import { t } from "../i18n";
import { aloneWithBots } from "../table/alone";
import type { PromptAction } from "../table/props";
import { Table } from "../table/Table";
import type { Frame } from "../wire";
import { type Judged, TaskSource } from "./TaskSource";

interface Props<R> {
  /** The frames up to the learner's turn. The table begins again if their number changes. */
  opening: Frame[];
  /** Of the bots in the other seats. */
  level: string;
  instruction: ComponentChildren;
  /** A move to point at. */
  advised?: string | null;
  judge(move: string): Promise<R>;
  reason(reply: R): ComponentChildren;
  next(reply: R): PromptAction;
  onShown?(reply: R): void;
}

/** A table that asks for one move, and says whether it was right: in a lesson, or in a puzzle. */
export function TaskTable<R extends Judged>(props: Props<R>) {
  const { opening, level, instruction, advised = null } = props;
  const [reply, setReply] = useState<R | null>(null);
  const source = useMemo(() => new TaskSource(opening, props.judge), [opening.length]);
  const { view } = opening[0] as Frame;
  const next = reply && props.next(reply);
  const verdict = reply && (
    <span key="verdict" class={reply.right ? "verdict verdict-right" : "verdict"}>
      <b>{t(reply.right ? "learn.right" : "learn.wrong")}</b> {props.reason(reply)}
    </span>
  );
  const task = { move: advised, text: <div class="lesson-task">{instruction}</div> };
  // Where the round has ended, its summary covers the table and carries the reply.
  const covered = reply?.frames.at(-1)?.closing;
  return (
    <Table
      game={getGame(view.game)}
      info={{ ...aloneWithBots(view, level), status: reply ? "over" : "playing" }}
      source={source}
      advice={covered ? null : reply ? { move: null, text: verdict } : task}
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
        if (!source.reply || !source.endsAt(frame)) return;
        setReply(source.reply);
        props.onShown?.(source.reply);
      }}
    />
  );
}
