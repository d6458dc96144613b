import { observable } from "../observable";
import type { Frame, TableInfo, Update } from "../wire";
import { sendMove } from "./calls";
import type { FrameListener, FrameSource } from "./frames";
import { delay, isRefusal, Refusal } from "./http";
import { forgetToken, linkedTokens, ownToken, tokenFor } from "./identity";
import { type Cursor, knock, poll, type Reader } from "./polling";
import { loadSetup } from "./setup";
import { TableSocket } from "./TableSocket";

const GRACE = 1500; // ms without the server before the player is told
const AFTER_REFUSAL = 2000; // ms

/** A table on the server, followed over a socket, or by polling where sockets are blocked (N3). */
export class LiveTable implements FrameSource {
  readonly info = observable<TableInfo | null>(null);
  readonly latest = observable<Frame | null>(null);
  /** When the turn clock runs out, in the time of `performance.now()`. */
  readonly deadline = observable<number | null>(null);
  /** Why no news is coming, if none is. */
  readonly trouble = observable<Refusal | "lost" | null>(null);

  private readonly listeners = new Set<FrameListener>();
  private cursor: Cursor = { ply: -1, stamp: "" };
  private token: string | null = null;
  private socket: TableSocket | null = null;
  private skipping = false;
  private attempt = new AbortController();

  constructor(readonly id: string) {}

  /** Starts following the table. Returns the way to stop. */
  open(): () => void {
    const events = new AbortController();
    const { signal } = events;
    const wake = () => document.hidden || this.connect();
    document.addEventListener("visibilitychange", wake, { signal });
    for (const change of ["online", "offline"]) {
      addEventListener(change, () => this.connect(), { signal });
    }
    const reidentify = () => tokenFor(this.id) === this.token || this.connect();
    const stops = [ownToken.subscribe(reidentify), linkedTokens.subscribe(reidentify)];
    this.connect();
    return () => {
      for (const stop of stops) stop();
      events.abort();
      this.attempt.abort();
    };
  }

  subscribe(listener: FrameListener): () => void {
    const frame = this.latest.get();
    if (frame) listener([frame], true);
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** On the socket, or by POST if that gives no answer. A move that arrives twice counts once. */
  async play(ply: number, move: string): Promise<void> {
    const { socket } = this;
    if (await socket?.play({ ply, move })) return;
    await sendMove(this.id, ply, move);
    socket?.endIfUnanswered();
  }

  /** From now on only the present is shown, and nothing on the way to it. */
  skipAhead() {
    this.skipping = true;
    const frame = this.latest.get();
    if (frame) this.show([frame], true);
  }

  private show(frames: Frame[], jump: boolean) {
    for (const listener of this.listeners) listener(frames, jump || this.skipping);
  }

  private async connect() {
    this.attempt.abort();
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    const token = tokenFor(this.id);
    this.token = token;
    try {
      await this.follow({ table: this.id, token, signal });
    } catch (error) {
      if (signal.aborted) return;
      if (isRefusal(error, "bad_token")) return forgetToken(token);
      if (error instanceof Refusal) this.trouble.set(error);
      if (isRefusal(error, "no_table")) return;
      await delay(error instanceof Refusal ? AFTER_REFUSAL : GRACE / 10);
    }
    if (!signal.aborted) this.connect();
  }

  /** Runs for as long as the link holds. */
  private async follow(reader: Reader) {
    const warning = setTimeout(() => this.trouble.set("lost"), GRACE);
    const missed = await knock(reader).finally(() => clearTimeout(warning));
    // The server may have been started again with other flags, such as `--lan`.
    if (this.info.get()) loadSetup().catch(() => {});
    const receive = (update: Update) => {
      reader.signal.throwIfAborted();
      this.receive(update);
    };
    // With nothing missed there is nothing to jump to, and a summary that is being read stays.
    const [now, known] = [missed.frames.at(-1), this.latest.get()];
    const same = now?.ply === known?.ply && now?.view.seat === known?.view.seat;
    receive(same ? { ...missed, frames: [] } : missed);
    this.socket = new TableSocket(reader, this.cursor, receive);
    if (await this.socket.ended) return;
    while (!reader.signal.aborted) receive(await poll(reader, this.cursor));
  }

  private receive({ ply, stamp, table, frames, jump, seconds_left }: Update) {
    this.cursor = { ply, stamp };
    this.trouble.set(null);
    if (table) this.info.set(table);
    if (table || frames.length > 0) {
      this.deadline.set(seconds_left === null ? null : performance.now() + seconds_left * 1000);
    }
    const last = frames.at(-1);
    if (!last) return;
    this.latest.set(last);
    this.show(frames, jump);
  }
}
