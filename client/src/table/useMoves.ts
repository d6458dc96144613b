import { useEffect, useRef, useState } from "preact/hooks";
import { Unreachable } from "../api/http";
import { slownessAt } from "../api/setup";
import { isCard } from "../cards/notation";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { autoplayForced } from "../preferences";
import type { Frame } from "../wire";
import type { Question } from "./game";
import { whyBarred } from "./narration";
import type { Scene } from "./playback";
import type { TableViewProps } from "./props";

// In milliseconds.
const DOUBLE_TAP = 500;
const AUTOPLAY_DELAY = 650;
const LATE_AFTER = 1000;

export interface Moves {
  /** Whether a move can be made now. */
  ready: boolean;
  /** True just after a tap, when a second one could land on a button that is new. */
  tapsBlocked: boolean;
  /** Whether a move is about to make itself: a forced card, or an answer given ahead. */
  automatic: boolean;
  question: Question | null;
  selected: string | null;
  pending: string | null;
  /** Whether the pending move has been on its way for long enough to say so. */
  late: boolean;
  /** The answer that waits for its turn. */
  earlyAnswer: string | null;
  barred: string[];
  /** Why the last thing tried did not work. */
  error: string | null;
  /** Selects a card or the stock. It is played if it was selected already, or with `direct`. */
  choose(move: string, direct: boolean): void;
  answer(move: string): void;
  unselect(): void;
  blockTaps(): void;
}

/** State that lapses by itself when `scope` changes. */
function useScoped(scope: unknown) {
  const [state, setState] = useState<{ scope: unknown; value: string | null }>();
  const value = state && state.scope === scope ? state.value : null;
  return [value, (next: string | null) => setState({ scope, value: next })] as const;
}

function useTapBlock() {
  const [tapsBlocked, setBlocked] = useState(false);
  const timer = useRef<number | undefined>(undefined);
  function blockTaps() {
    setBlocked(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setBlocked(false), DOUBLE_TAP);
  }
  return [tapsBlocked, blockTaps] as const;
}

function useLate(pending: string | null) {
  const [late, setLate] = useState(false);
  useEffect(() => {
    setLate(false);
    if (pending === null) return;
    const timer = setTimeout(() => setLate(true), LATE_AFTER);
    return () => clearTimeout(timer);
  }, [pending]);
  return late && pending !== null;
}

/** The player's side of the table: choosing, confirming and sending moves. */
export function useMoves(
  { game, info, source }: TableViewProps,
  { frame, view, phase }: Scene,
  caughtUp: boolean,
): Moves {
  const present =
    view.seat !== null && game.isDealtIn(view, view.seat) && !info.seats[view.seat]?.bot;
  const running = info.status === "playing" && !info.paused && present;
  const question = (running && game.question?.(view)) || null;

  const [chosen, setChosen] = useScoped(view.round);
  const [pending, setPending] = useScoped(frame);
  const [error, setError] = useScoped(frame);
  const [earlyAnswer, setEarlyAnswer] = useScoped(`${view.round} ${question?.id}`);
  const [tapsBlocked, blockTaps] = useTapBlock();
  const late = useLate(pending);
  const autoplay = useObserved(autoplayForced);
  const tried = useRef<Frame | null>(null);

  const playsItself = info.one_device && !frame.handover; // a forced card, which the table plays
  const isOwnTurn = view.turn === view.seat && !playsItself;
  const inTurn = running && caughtUp && phase === "open" && isOwnTurn;
  const ready = inTurn && pending === null;
  const barred = inTurn || question ? Object.keys(frame.barred) : [];
  const playable = (move: string) =>
    inTurn ? view.legal_moves.includes(move) : !isCard(move) || view.hand.includes(move);
  const selected = chosen !== null && playable(chosen) ? chosen : null;

  function submit(move: string) {
    const reason = frame.barred[move];
    tried.current = frame;
    setChosen(null);
    setError(reason ? whyBarred(reason) : null);
    if (reason) return;
    setPending(move);
    source?.play(frame.ply, move).catch((cause: Error) => {
      // The card goes back to the hand, so that no move is lost silently.
      setPending(null);
      // "Unreachable" would stop being true once the server is back, so the move is called lost.
      setError(cause instanceof Unreachable ? t("table.move_lost") : cause.message);
    });
  }

  const prepared = question?.current && earlyAnswer ? earlyAnswer : autoplay ? frame.forced : null;
  const automatic = ready && prepared !== null && tried.current !== frame;
  useEffect(() => {
    if (!automatic) return;
    const timer = setTimeout(() => {
      setEarlyAnswer(null);
      submit(prepared);
    }, AUTOPLAY_DELAY * slownessAt(info.pace));
    return () => clearTimeout(timer);
  }, [automatic, prepared, frame]);

  function choose(move: string, direct: boolean) {
    if (!running || pending !== null) return;
    if (ready && (direct || move === selected || barred.includes(move))) {
      if (!barred.includes(move)) blockTaps();
      submit(move);
    } else if (!question) {
      setError(null);
      setChosen(move === selected ? null : move);
    }
  }

  function answer(move: string) {
    if (!running || tapsBlocked || pending !== null) return;
    const reason = frame.barred[move];
    setError(reason ? whyBarred(reason) : null);
    if (reason) return;
    blockTaps();
    const now = ready && question?.current;
    setEarlyAnswer(now || move === earlyAnswer ? null : move);
    if (now) submit(move);
  }

  const unselect = () => setChosen(null);
  const state = { ready, tapsBlocked, automatic, question, selected, pending, late, earlyAnswer };
  return { ...state, barred, error, choose, answer, unselect, blockTaps };
}
