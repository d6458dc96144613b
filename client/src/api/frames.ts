import type { Frame } from "../wire";

/** Frames in order. With `jump`, the last one is shown at once and anything queued is dropped. */
export type FrameListener = (frames: Frame[], jump: boolean) => void;

/** Where a table's frames come from: a live connection, a lesson or a replay. */
export interface FrameSource {
  /** Calls `listener` at once with the latest frame, if there is one. Returns the way to stop. */
  subscribe(listener: FrameListener): () => void;
  /** Resolves once the move is committed. Rejects with an Error whose message can be shown. */
  play(ply: number, move: string): Promise<void>;
  /** Whether nothing follows this frame, so that its full trick or its summary stays in sight. */
  endsAt?(frame: Frame): boolean;
}
