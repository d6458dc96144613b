import type { Frame } from "../wire";

/** Receives frames in order. With `jump`, the last is shown at once and the queue is dropped. */
export type FrameListener = (frames: Frame[], jump: boolean) => void;

/** Shows the first frame at once, and then plays the rest. */
export function showFromFirst(listener: FrameListener, frames: Frame[]) {
  listener(frames.slice(0, 1), true);
  listener(frames.slice(1), false);
}

/** Where a table's frames come from: a live connection, a task, or a day's deals. */
export interface FrameSource {
  /** Calls `listener` at once with the latest frame, if there is one. Returns an unsubscriber. */
  subscribe(listener: FrameListener): () => void;
  /** Resolves once the move is committed. Rejects with an Error whose message can be shown. */
  play(ply: number, move: string): Promise<void>;
  /** Whether nothing follows this frame, so that its full trick or its summary stays in sight. */
  endsAt?(frame: Frame): boolean;
}
