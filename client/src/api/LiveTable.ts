import { observable } from "../observable";
import type { Frame, Update } from "../wire";
import type { Backend, OpenTable } from "./backend";
import type { FrameListener, FrameSource } from "./frames";
import { delay, isRefusal, Refusal, Unreachable } from "./http";
import { currentToken, ownToken } from "./identity";
import { loadSetup } from "./setup";
import { SILENCE_TIMEOUT, type TableSocket } from "./TableSocket";

// Milliseconds.
const RETRY_SOON = 150;
const RETRY_AFTER_REFUSAL = 2000;
const MOVE_TIMEOUT = 4000; // for one try
const MOVE_RETRY_INTERVAL = 700;
const MOVE_RETRY_PERIOD = 20_000; // in all, which outlasts a restart of the server

/** A table, followed over a socket, or by polling on the device and where sockets are blocked. */
export class LiveTable implements FrameSource {
  readonly info = observable<OpenTable | null>(null);
  readonly latest = observable<Frame | null>(null);
  /** When the turn clock runs out, in the time of `performance.now()`. */
  readonly deadline = observable<number | null>(null);
  /** Those of the reader's seats that have a move to take back. */
  readonly undoable = observable<number[]>([]);
  /** Where players share the device: the seat whose cards are asked for, if any. */
  readonly looking = observable<number | null>(null);
  /** Why no updates are arriving, or null while they are. */
  readonly failure = observable<Refusal | "lost" | null>(null);

  private readonly listeners = new Set<FrameListener>();
  private cursor = { ply: -1, stamp: "" };
  private token: string | null = null;
  private socket: TableSocket | undefined;
  private skipping = false;
  private connection = new AbortController();

  constructor(
    readonly id: string,
    readonly backend: Backend,
  ) {}

  /** Starts following the table. Returns a function that stops it. */
  open(): () => void {
    const events = new AbortController();
    const { signal } = events;
    const wake = () => document.hidden || this.connect();
    document.addEventListener("visibilitychange", wake, { signal });
    for (const change of ["online", "offline"]) {
      addEventListener(change, () => this.connect(), { signal });
    }
    const stops = [
      ownToken.subscribe(() => currentToken() === this.token || this.connect()),
      this.looking.subscribe(() => this.connect()),
    ];
    this.connect();
    return () => {
      for (const stop of stops) stop();
      events.abort();
      this.connection.abort();
    };
  }

  subscribe(listener: FrameListener): () => void {
    const frame = this.latest.get();
    if (frame) listener([frame], true);
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Sends a move on the socket, or by POST if that gets no answer. A repeated move counts once. */
  async play(ply: number, move: string): Promise<void> {
    const { socket } = this;
    if (await socket?.play({ ply, move })) return;
    await this.sendMove(ply, move);
    socket?.endIfUnanswered();
  }

  /** From now on, every update jumps straight to its latest frame. */
  skipAhead() {
    this.skipping = true;
    const frame = this.latest.get();
    if (frame) this.show([frame], true);
  }

  private show(frames: Frame[], jump: boolean) {
    for (const listener of this.listeners) listener(frames, jump || this.skipping);
  }

  private async connect() {
    this.connection.abort();
    this.connection = new AbortController();
    const { signal } = this.connection;
    this.token = currentToken();
    try {
      await this.follow(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (isRefusal(error, "page_outdated")) loadSetup().catch(() => {}); // which reloads the page
      if (error instanceof Refusal) this.failure.set(error);
      if (isRefusal(error, "no_table", "table_damaged")) return;
      await delay(error instanceof Refusal ? RETRY_AFTER_REFUSAL : RETRY_SOON);
    }
    if (!signal.aborted) this.connect();
  }

  /** Receives updates until the connection breaks. */
  private async follow(signal: AbortSignal) {
    const { id, backend, token } = this;
    const looking = this.looking.get();
    const reach = () =>
      backend.reach({ table_id: id, looking }, signal, () => this.failure.set("lost"));
    const missed = await reach();
    // The server may have been started again as a new release, or with flags such as `--lan`.
    if (this.info.get()) loadSetup().catch(() => {});
    const receive = (update: Update) => {
      signal.throwIfAborted();
      this.receive(update);
    };
    // With nothing missed there is nothing to jump to, and a summary that is being read stays.
    const [now, known] = [missed.frames.at(-1), this.latest.get()];
    const same = now?.ply === known?.ply && now?.view.seat === known?.view.seat;
    receive(same ? { ...missed, frames: [] } : missed);
    signal.throwIfAborted(); // the token may have changed meanwhile
    this.socket =
      backend.Socket && new backend.Socket(id, { token, looking, ...this.cursor }, signal, receive);
    if (await this.socket?.ended) return;
    // A socket that brought nothing is blocked, or the link has died, which a poll is slow to tell.
    if (this.socket) await reach();
    this.failure.set(null);
    const options = { signal, timeout: SILENCE_TIMEOUT };
    while (!signal.aborted) {
      receive(await backend.call("updates", { table_id: id, looking, ...this.cursor }, options));
    }
  }

  /** A move counts once however often it is sent, so one that gets no answer is sent again. */
  private async sendMove(ply: number, move: string) {
    const giveUp = performance.now() + MOVE_RETRY_PERIOD;
    const options = { timeout: MOVE_TIMEOUT, asSomeone: true };
    for (;;) {
      try {
        return await this.backend.call("move", { table_id: this.id, ply, move }, options);
      } catch (error) {
        if (!(error instanceof Unreachable) || performance.now() > giveUp) throw error;
        await delay(MOVE_RETRY_INTERVAL);
      }
    }
  }

  private receive({ ply, stamp, table, frames, jump, seconds_left, undoable }: Update) {
    this.cursor = { ply, stamp };
    this.failure.set(null);
    this.undoable.set(undoable);
    if (table) this.info.set({ ...table, backend: this.backend });
    if (table || frames.length > 0) {
      this.deadline.set(seconds_left === null ? null : performance.now() + seconds_left * 1000);
    }
    const last = frames.at(-1);
    if (!last) return;
    this.latest.set(last);
    this.show(frames, jump);
  }
}
