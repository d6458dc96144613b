import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { isShortcut } from "../keys";
import { IconButton } from "../ui/Icon";
import { mistakeAt, type ReplayState } from "./ReplayTable";
import type { Stop } from "./stops";

interface Props {
  state: ReplayState;
  rounds: number;
  /** Suspends automatic play, as while a dialog is open. */
  halted: boolean;
  /** Goes to a stop. One past either end of the round is in the neighbouring round. */
  seek(index: number): void;
  /** It gets the number of the move that was just made. */
  onWhy?(move: number): void;
}

// How long automatic play stays at a stop, in milliseconds.
const SHOWN_FOR: Record<Stop["phase"], number> = { open: 800, held: 1500, summary: 3000 };
const MISTAKE_SHOWN_FOR = 5000;

export function Controls({ state, rounds, halted, seek, onWhy }: Props) {
  const { round, replay, stops, index } = state;
  const [stop, last] = [stops[index] as Stop, stops.length - 1];
  const [wanted, setWanted] = useState(false);
  const atEnd = round === rounds && index === last;
  const playing = wanted && !atEnd;

  useEffect(() => {
    if (atEnd) setWanted(false);
  }, [atEnd]);
  useLayoutEffect(() => {
    if (!playing || halted) return;
    const wait = mistakeAt(replay, stop) ? MISTAKE_SHOWN_FOR : SHOWN_FOR[stop.phase];
    const timer = setTimeout(() => seek(index + 1), wait);
    return () => clearTimeout(timer);
  });

  function goTo(to: number) {
    setWanted(false);
    seek(to);
  }
  function toggle() {
    if (!playing) seek(atEnd ? 0 : index + 1);
    setWanted(!playing);
  }
  useKeys({
    ArrowLeft: () => goTo(index - 1),
    ArrowRight: () => goTo(index + 1),
    Home: () => goTo(0),
    End: () => goTo(last),
    " ": toggle,
  });

  return (
    <fieldset class="replay-controls" aria-label={t("replay.controls")}>
      <IconButton
        icon={playing ? "pause" : "play"}
        label={t(playing ? "replay.pause" : "replay.play")}
        onClick={toggle}
      />
      {onWhy && (
        <IconButton
          icon="bulb"
          label={t("replay.why_title")}
          disabled={stop.frame.ply === 0}
          onClick={() => onWhy(stop.frame.ply)}
        />
      )}
      <div class="replay-track">
        {stops.map(
          (each, at) =>
            mistakeAt(replay, each) && <i key={each.id} style={{ "--at": at / last }} />,
        )}
        <input
          type="range"
          max={last}
          value={index}
          aria-label={t("replay.slider")}
          aria-valuetext={t("replay.move_of", {
            move: stop.frame.ply,
            last: replay.frames.length - 1,
          })}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <IconButton
        icon="previous"
        label={t("replay.back")}
        disabled={round === 1 && index === 0}
        onClick={() => goTo(index - 1)}
      />
      <IconButton
        icon="next"
        label={t("replay.forward")}
        disabled={atEnd}
        onClick={() => goTo(index + 1)}
      />
    </fieldset>
  );
}

/** The keys work wherever the focus is, unless they already mean something there. */
function useKeys(actions: Record<string, () => void>) {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const { key, target } = event;
      const owners = key === " " ? "dialog, select, button:not(.hand *)" : "dialog, select";
      const taken = (target as Element).closest(owners);
      if (taken || isShortcut(event) || !actions[key]) return;
      event.preventDefault();
      event.stopPropagation(); // or an arrow would also move the focus along the hand
      actions[key]();
    }
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  });
}
