import { type FrameListener, type FrameSource, showFromFirst } from "../api/frames";
import type { Frame } from "../wire";

export interface Judged {
  frames: Frame[];
  right: boolean;
}

/** One try at a task: the trick up to the learner's turn, and then what comes of their move. */
export class TaskSource<R extends Judged> implements FrameSource {
  reply: R | null = null;
  private listener: FrameListener | null = null;

  constructor(
    private opening: Frame[],
    private judge: (move: string) => Promise<R>,
  ) {}

  subscribe(listener: FrameListener) {
    this.listener = listener;
    showFromFirst(listener, this.opening);
    return () => {
      this.listener = null;
    };
  }

  async play(_ply: number, move: string) {
    this.reply = await this.judge(move);
    this.listener?.(this.reply.frames, false);
  }

  endsAt(frame: Frame) {
    return frame === this.reply?.frames.at(-1);
  }
}
