import { useEffect, useRef, useState } from "preact/hooks";
import { Unreachable } from "../api/http";
import { isCard } from "../cards/notation";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { autoplayForced } from "../preferences";
import type { Frame } from "../wire";
import type { Question } from "./game";
import { whyBarred } from "./narration";
import { type Scene, SLOWNESS } from "./playback";
import type { TableauProps } from "./props";

// In milliseconds.
const DOUBLE_TAP = 500;
const AUTOMATIC = 650;
const LATE = 1000;

export interface Moves {
  /** Whether a move can be made now. */
  ready: boolean;
  /** Just after a tap, while a second one would land on a button that was not there before (T2). */
  settling: boolean;
  /** Whether a move is about to make itself: a forced card, or an answer given ahead. */
  automatic: boolean;
  question: Question | null;
  selected: string | null;
  pending: string | null;
  /** Whether the pending move has been on its way for long enough to say so. */
  late: boolean;
  /** The answer that waits for its turn. */
  ahead: string | null;
  barred: string[];
  /** Why the last thing tried did not work. */
  complaint: string | null;
  /** Selects a card or the stock. It is played if it was selected already, or with `direct`. */
  choose(move: string, direct: boolean): void;
  answer(move: string): void;
  unselect(): void;
  settle(): void;
}

/** State that lapses by itself when `scope` changes. */
function useScoped(scope: unknown) {
  const [state, setState] = useState<{ scope: unknown; value: string | null }>();
  const value = state && state.scope === scope ? state.value : null;
  return [value, (next: string | null) => setState({ scope, value: next })] as const;
}

function useSettling() {
  const [settling, setSettling] = useState(false);
  const timer = useRef<number | undefined>(undefined);
  function settle() {
    setSettling(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setSettling(false), DOUBLE_TAP);
  }
  return [settling, settle] as const;
}

function useLate(pending: string | null) {
  const [late, setLate] = useState(false);
  useEffect(() => {
    setLate(false);
    if (pending === null) return;
    const timer = setTimeout(() => setLate(true), LATE);
    return () => clearTimeout(timer);
  }, [pending]);
  return late && pending !== null;
}

/** The player's side of the table: choosing, confirming and sending moves. */
export function useMoves(
  { game, info, source }: TableauProps,
  { frame, view, phase }: Scene,
  caughtUp: boolean,
): Moves {
  const present = view.seat !== null && game.isIn(view, view.seat) && !info.seats[view.seat]?.bot;
  const running = info.status === "playing" && !info.paused && present;
  const question = (running && game.question?.(view)) || null;

  const [chosen, setChosen] = useScoped(view.round);
  const [pending, setPending] = useScoped(frame);
  const [complaint, setComplaint] = useScoped(frame);
  const [ahead, setAhead] = useScoped(`${view.round} ${question?.id}`);
  const [settling, settle] = useSettling();
  const late = useLate(pending);
  const autoplay = useObserved(autoplayForced);
  const tried = useRef<Frame | null>(null);

  const inTurn = running && caughtUp && phase === "open" && view.turn === view.seat;
  const ready = inTurn && pending === null;
  const barred = inTurn ? Object.keys(frame.barred) : [];
  const playable = (move: string) =>
    inTurn ? view.legal_moves.includes(move) : !isCard(move) || view.hand.includes(move);
  const selected = chosen !== null && playable(chosen) ? chosen : null;

  function attempt(move: string) {
    const reason = frame.barred[move];
    tried.current = frame;
    setChosen(null);
    setComplaint(reason ? whyBarred(reason) : null);
    if (reason) return;
    setPending(move);
    source?.play(frame.ply, move).catch((error: Error) => {
      // C1: the card goes back to the hand.
      setPending(null);
      // These words are still true once the server is back.
      setComplaint(error instanceof Unreachable ? t("table.move_lost") : error.message);
    });
  }

  const prepared = question?.current && ahead ? ahead : autoplay ? frame.forced : null;
  const automatic = ready && prepared !== null && tried.current !== frame;
  useEffect(() => {
    if (!automatic) return;
    const timer = setTimeout(() => {
      setAhead(null);
      attempt(prepared);
    }, AUTOMATIC * SLOWNESS[info.pace]);
    return () => clearTimeout(timer);
  }, [automatic, prepared, frame]);

  function choose(move: string, direct: boolean) {
    if (!running || pending !== null) return;
    if (ready && (direct || move === selected || barred.includes(move))) {
      if (!barred.includes(move)) settle();
      attempt(move);
    } else if (!question) {
      setComplaint(null);
      setChosen(move === selected ? null : move);
    }
  }

  function answer(move: string) {
    if (!running || settling || pending !== null) return;
    if (!barred.includes(move)) settle();
    const now = ready && question?.current;
    setAhead(now || move === ahead ? null : move);
    if (now) attempt(move);
  }

  const unselect = () => setChosen(null);
  return {
    ready,
    settling,
    automatic,
    question,
    selected,
    pending,
    late,
    ahead,
    barred,
    complaint,
    choose,
    answer,
    unselect,
    settle,
  };
}
