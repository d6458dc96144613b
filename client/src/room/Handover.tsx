// Several players on one device. A hand is asked for only once its player has tapped the cover.
import "./handover.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { OpenTable } from "../api/backend";
import type { LiveTable } from "../api/LiveTable";
import { getGame } from "../games";
import { t } from "../i18n";
import { seatNames } from "../names";
import { useObserved } from "../observable";
import { momentLines } from "../table/moments";
import { describe } from "../table/narration";
import { useTakenFocus } from "../table/useKeptFocus";
import type { Frame } from "../wire";

const SECOND_TAP = 600; // ms

/** False for a moment after `key` changes, when a second tap could land on what is new. */
function useSettled(key: unknown): boolean {
  const [settled, setSettled] = useState<{ key: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ key }), SECOND_TAP);
    return () => clearTimeout(timer);
  }, [key]);
  return !!settled && settled.key === key;
}

/**
 * Puts a hand away at another player's turn, a new round or a pause, and when the page is hidden.
 * `isSwitching` holds while the table that we have is still someone else's, and must not be drawn.
 */
export function useHandover(live: LiveTable, info: OpenTable) {
  const looking = useObserved(live.looking);
  const taken = useRef({ round: 0, ply: 0 });
  const isSettled = useSettled(info.one_device && `${info.seat} ${taken.current.ply}`);
  const putAway = () => live.looking.set(null);

  function onShown({ handover, view }: Frame) {
    const isAnothers = !!handover && handover.seat !== live.looking.get();
    if (view.seat !== null && (isAnothers || view.round !== taken.current.round)) putAway();
  }
  useLayoutEffect(() => {
    const onHiding = () => document.hidden && putAway();
    document.addEventListener("visibilitychange", onHiding);
    // After a lost connection the table jumps to the present, perhaps under a round's summary.
    const stop = live.subscribe((frames, jump) => jump && frames.forEach(onShown));
    return () => {
      document.removeEventListener("visibilitychange", onHiding);
      stop();
    };
  }, [live]);
  useLayoutEffect(() => {
    if (info.paused) putAway();
  }, [info.paused]);

  function take({ handover, view, ply }: Frame) {
    taken.current = { round: view.round, ply };
    live.looking.set(handover?.seat ?? null);
  }
  const hasHand = info.one_device && info.seat !== null;
  return {
    onShown,
    take,
    isSwitching: hasHand && info.seat !== looking,
    ignoresTaps: hasHand && !isSettled,
  };
}

interface Props {
  info: OpenTable;
  frame: Frame;
  onTake(frame: Frame): void;
}

/** Says whose turn it is, and what has happened since their last move. */
export function HandoverCover({ info, frame, onTake }: Props) {
  const panel = useTakenFocus();
  const isSettled = useSettled(null);
  const names = seatNames(info.seats);
  const nameOf = (seat: number) => names[seat] ?? "";
  const name = nameOf(frame.handover?.seat ?? 0);
  const [game, view] = [getGame(info.game), { ...frame.view, seat: null }];
  const news = frame.handover?.events.flatMap((event) => {
    const sentence = describe(game, event, view, nameOf) ?? [];
    if (event.type !== "round_ended" && event.type !== "went_out") return sentence;
    const moments = frame.moments.filter(({ round }) => "round" in event && round === event.round);
    const headlines = [sentence, momentLines(game.moments, moments, nameOf)].flat();
    return headlines.map((line) => line.replace(/[^.!]$/, "$&."));
  });
  return (
    <section ref={panel} class="handover paper" aria-labelledby="handover" tabIndex={-1}>
      <h2 id="handover">{t("handover.title", { name })}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <p tabIndex={0}>{news?.join(" ")}</p>
      <button
        type="button"
        class="button primary"
        aria-disabled={!isSettled}
        onClick={() => isSettled && onTake(frame)}
      >
        {t("handover.show", { name })}
      </button>
    </section>
  );
}
