import type { Frame } from "../wire";

/** Receives frames in order. With `jump`, the last is shown at once and the queue is dropped. */
export type FrameListener = (frames: Frame[], jump: boolean) => void;

/** Where a table's frames come from: a live connection or a lesson. */
export interface FrameSource {
  /** Calls `listener` at once with the latest frame, if there is one. Returns an unsubscriber. */
  subscribe(listener: FrameListener): () => void;
  /** Resolves once the move is committed. Rejects with an Error whose message can be shown. */
  play(ply: number, move: string): Promise<void>;
  /** Whether nothing follows this frame, so that its full trick or its summary stays in sight. */
  endsAt?(frame: Frame): boolean;
}
