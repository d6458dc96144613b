import { callEither } from "../api/backends";
import type { FrameListener, FrameSource } from "../api/frames";
import type { Body } from "../api/http";
import type { Frame, TaskReply } from "../wire";

/** One try at a task: the trick up to the learner's turn, and then what comes of their move. */
export class TaskSource implements FrameSource {
  reply: TaskReply | null = null;
  private listener: FrameListener | null = null;

  constructor(
    private task: Body<"task">,
    private opening: Frame[],
  ) {}

  subscribe(listener: FrameListener) {
    this.listener = listener;
    listener(this.opening.slice(0, 1), true);
    listener(this.opening.slice(1), false);
    return () => {
      this.listener = null;
    };
  }

  async play(_ply: number, move: string) {
    this.reply = await callEither("task_move", { ...this.task, move });
    this.listener?.(this.reply.frames, false);
  }

  endsAt(frame: Frame) {
    return frame === this.reply?.frames.at(-1);
  }
}
