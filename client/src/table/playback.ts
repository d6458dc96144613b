import type { Frame, GameEvent, ShownView } from "../wire";

/**
 * What is on the table at one moment. A frame is shown as up to three scenes: `held`, while a full
 * trick or a turned card lies there to be seen; the round's `summary`; and `open`, ready for a move.
 */
export interface Scene<V extends ShownView = ShownView> {
  phase: "held" | "summary" | "open";
  frame: Frame;
  view: V;
  /** The view of the scene before. */
  before: V;
  /** What happens as this scene appears. */
  events: GameEvent[];
  /** Whether it is shown without motion. */
  still: boolean;
  /** Whether the source ends with this scene. */
  last?: boolean;
}

/** An event that has been shown, for the log that screen readers speak. */
interface LogEntry {
  id: number;
  event: GameEvent;
  view: ShownView;
}

type Step = Pick<Scene, "phase" | "frame" | "view" | "events" | "last">;

// How long a scene stays, in milliseconds. The hold includes the last card's flight.
const [HOLD, DEAL, MOVE] = [1750, 1300, 420];
const HURRY_ABOVE = 6; // queued scenes
const LOG_LENGTH = 40;

export const hasEvent = (events: GameEvent[], type: GameEvent["type"]) =>
  events.some((event) => event.type === type);

export const holdsTrick = ({ phase, events }: Scene) =>
  phase === "held" && hasEvent(events, "trick_won");

/** The trick that lies on the table, and its index: a full one stays while it is held. */
export function shownTrick<V extends ShownView>(scene: Scene<V>): [V["trick"], number] {
  const { tricks, trick, hand_sizes } = scene.view;
  const full = holdsTrick(scene) || !hand_sizes.some(Boolean) ? tricks.at(-1) : undefined;
  return full ? [full, tricks.length - 1] : [trick, tricks.length];
}

/** The scenes that show a frame. With `last`, the source has no more frames. */
export function steps(frame: Frame, held: boolean, last: boolean): Step[] {
  const { events, closing, view } = frame;
  const ending = events.findIndex(({ type }) => type === "round_ended");
  const move = ending < 0 ? events : events.slice(0, ending);
  const rest = events.slice(move.length);
  const deal = rest.filter(({ type }) => type === "dealt");
  const result = rest.filter(({ type }) => type !== "dealt");
  const goesOn = !view.winners.length && !(last && held);
  const all: (Step | false | null)[] = [
    held && { phase: "held", frame, view: closing ?? view, events: move },
    closing && { phase: "summary", frame, view: closing, events: result },
    goesOn && { phase: "open", frame, view, events: held ? deal : events },
  ];
  const shown = all.filter((step) => !!step);
  return shown.map((step) => ({ ...step, last: last && step === shown.at(-1) }));
}

/** Plays frames at a human pace, however fast they arrive. */
export class Playback {
  scene: Scene | null = null;
  /** The latest events that have been shown, oldest first. */
  log: LogEntry[] = [];
  /** What each wait is multiplied by. */
  slowness = 1;
  private queue: Step[] = [];
  private timer: number | undefined;
  private frozen = false;

  constructor(
    private isHeld: (frame: Frame) => boolean,
    private show: (scene: Scene) => void,
  ) {}

  /** The newest frame that is still to be shown. */
  get newestQueued(): Frame | undefined {
    return this.queue.at(-1)?.frame;
  }

  /** How many rounds have ended since the scene on the table. */
  get roundsBehind(): number {
    return this.queue.filter(({ phase }) => phase === "summary").length;
  }

  add(frames: Frame[], isLast = (_: Frame) => false) {
    this.queue.push(...frames.flatMap((frame) => steps(frame, this.isHeld(frame), isLast(frame))));
    this.advance();
  }

  /** Drops the queue and shows `frame`. With `summary`, the last round's summary comes first. */
  jump(frame: Frame, summary = false) {
    const { view } = frame;
    const over = view.winners.length > 0;
    const first: GameEvent[] = [{ type: "dealt", round: view.round, dealer: view.dealer }];
    const fresh = !this.scene && frame.ply === 0 && !view.tricks.length && !view.trick.cards.length;
    const present: Step = { phase: "open", frame, view, events: fresh ? first : [] };
    this.queue = summary && !over ? [present] : [];
    this.enter(over || summary ? { ...present, phase: "summary" } : present, !fresh);
  }

  /** Goes straight to the newest frame. */
  catchUp() {
    if (this.newestQueued) this.jump(this.newestQueued);
  }

  /** The next round is played from its deal, unless that round too is over. */
  dismissSummary() {
    if (this.scene?.phase !== "summary") return;
    if (this.roundsBehind > 0) this.catchUp();
    else this.step();
    this.advance();
  }

  /** No scene changes while frozen, so that no card moves under a finger. */
  freeze(frozen: boolean) {
    this.frozen = frozen;
    this.advance();
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private advance() {
    const waits = () => this.frozen || this.timer !== undefined || this.scene?.phase === "summary";
    while (this.queue.length && !waits()) this.step();
  }

  private step() {
    const next = this.queue.shift();
    if (next) this.enter(next, false);
  }

  private enter(step: Step, jumped: boolean) {
    // Timers crawl in a hidden tab, where nobody is watching anyway.
    const still = jumped || this.slowness === 0 || document.hidden;
    const last = this.log.at(-1)?.id ?? 0;
    const news = step.events.map((event, n) => ({ id: last + 1 + n, event, view: step.view }));
    this.log = [...this.log, ...news].slice(-LOG_LENGTH);
    this.scene = { ...step, before: this.scene?.view ?? step.view, still };
    this.stop();
    if (!still && step.phase !== "summary") this.wait(step);
    this.show(this.scene);
  }

  private wait({ phase, events }: Step) {
    const time = phase === "held" ? HOLD : hasEvent(events, "dealt") ? DEAL : MOVE;
    const hurry = Math.max(0.25, Math.min(1, HURRY_ABOVE / Math.max(1, this.queue.length)));
    const then = () => {
      this.timer = undefined;
      this.advance();
    };
    this.timer = setTimeout(then, time * this.slowness * hurry);
  }
}
