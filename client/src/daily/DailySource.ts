import { callEither } from "../api/backends";
import { type FrameListener, type FrameSource, showFromFirst } from "../api/frames";
import { today } from "../dates";
import { continues, type Day } from "../storage/day";
import { changeDay } from "../storage/days";
import type { DailyTurn, Frame } from "../wire";

/** One game's deals of a day. Each move is stored before anything that follows it is shown. */
export class DailySource implements FrameSource {
  private listener: FrameListener | null = null;

  constructor(
    private date: string,
    private game: string,
    public turn: DailyTurn,
    /** Called in place of showing a move, if another tab has played on. */
    private onOutdated: () => void,
  ) {}

  subscribe(listener: FrameListener) {
    this.listener = listener;
    showFromFirst(listener, this.turn.frames);
    return () => {
      this.listener = null;
    };
  }

  async play(_ply: number, move: string) {
    const { date, game } = this;
    const next = await callEither("daily", { day: date, game, moves: this.turn.moves, move });
    const finished = next.frames.some((frame) => this.endsAt(frame));
    const isSaved = await changeDay(date, (day) => {
      if (this.isOutdated(day)) return day;
      const before = day.tries[game] ?? { began: Date.now(), onTime: today() <= date };
      return {
        ...day,
        tries: { ...day.tries, [game]: { ...before, moves: next.moves, finished } },
      };
    });
    if (!isSaved) return this.onOutdated();
    this.turn = next;
    this.listener?.(next.frames, false);
  }

  isOutdated(day: Day) {
    return !continues(this.turn.moves, day.tries[this.game]?.moves ?? "");
  }

  endsAt({ view }: Frame) {
    return view.turn === null;
  }
}
