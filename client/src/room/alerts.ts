import { useEffect, useRef } from "preact/hooks";
import type { LiveTable } from "../api/LiveTable";
import { useObserved } from "../observable";
import { hasOtherPeople } from "../people/roles";
import { autoplayForced, soundOn } from "../preferences";
import { turnChime } from "../sound";
import type { Frame, TableInfo } from "../wire";

/** Whether the table waits for the reader. When it begins to, the phone chimes and buzzes. */
export function useTurnAlert(live: LiveTable, info: TableInfo, shown: Frame | null): boolean {
  const latest = useObserved(live.latest);
  const seated = info.seat !== null && info.seats[info.seat]?.bot === null;
  const waits = seated && info.status === "playing" && !info.paused;
  const ownTurn = waits && latest?.view.turn === info.seat;
  const needsChoice = ownTurn && !(latest.forced && autoplayForced.get());
  // A visible tab chimes only if other people are there, and once playback has caught up. A round's
  // summary holds playback until it is closed, so that is not waited for.
  const caughtUp = shown?.ply === latest?.ply || shown?.view.round !== latest?.view.round;
  const audible = document.hidden || (caughtUp && hasOtherPeople(info));
  const due = needsChoice && audible ? latest.ply : null;

  const alerted = useRef<number | null>(null);
  useEffect(() => {
    if (due === null || due === alerted.current) return;
    alerted.current = due;
    turnChime();
    // Browsers refuse to vibrate for a page that has not been touched.
    if (soundOn.get() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 50, 60]);
  }, [due]);
  return needsChoice;
}
