// Several players on one device. A hand is asked for only once its player has tapped the cover.
import "./handover.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OpenTable } from "../api/backend";
import type { LiveTable } from "../api/LiveTable";
import { getGame } from "../games";
import { t } from "../i18n";
import { seatNames } from "../names";
import { useObserved } from "../observable";
import { describe } from "../table/narration";
import { useTakenFocus } from "../table/useKeptFocus";
import type { Frame } from "../wire";

/**
 * Puts a hand away when another player's turn comes, a new round is dealt or the page is hidden.
 * `isSwitching` holds while the table that we have is still someone else's, and must not be drawn.
 */
export function useHandover(live: LiveTable, info: OpenTable) {
  const looking = useObserved(live.looking);
  const round = useRef(0);
  useLayoutEffect(() => {
    const putAway = () => document.hidden && live.looking.set(null);
    document.addEventListener("visibilitychange", putAway);
    return () => document.removeEventListener("visibilitychange", putAway);
  }, [live]);

  function onShown({ handover, view }: Frame) {
    const isAnothers = !!handover && handover.seat !== live.looking.get();
    if (view.seat !== null && (isAnothers || view.round !== round.current)) live.looking.set(null);
  }
  function take({ handover, view }: Frame) {
    round.current = view.round;
    live.looking.set(handover?.seat ?? null);
  }
  return {
    onShown,
    take,
    isSwitching: info.one_device && info.seat !== null && info.seat !== looking,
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
  const names = seatNames(info.seats);
  const nameOf = (seat: number) => names[seat] ?? "";
  const name = nameOf(frame.handover?.seat ?? 0);
  const [game, view] = [getGame(info.game), { ...frame.view, seat: null }];
  const news = frame.handover?.events.flatMap((each) => describe(game, each, view, nameOf) ?? []);
  return (
    <section ref={panel} class="handover paper" aria-labelledby="handover" tabIndex={-1}>
      <h2 id="handover">{t("handover.title", { name })}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <p tabIndex={0}>{news?.join(" ")}</p>
      <button type="button" class="button primary" onClick={() => onTake(frame)}>
        {t("handover.show", { name })}
      </button>
    </section>
  );
}
