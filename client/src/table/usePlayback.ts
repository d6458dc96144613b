import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { slownessAt } from "../api/setup";
import { preference } from "../preferences";
import { sounds } from "../sound";
import type { Frame, ShownView } from "../wire";
import type { GameTable } from "./game";
import { forAll, soundsOf } from "./narration";
import { hasEvent, Playback, type Scene } from "./playback";
import type { TableProps } from "./props";

/** The round whose summary is open, so that a reload brings it back. */
const openSummary = preference("summary", "");

const lastRound = ({ previous }: ShownView) =>
  previous?.tricks.flatMap(({ cards }) => cards).join("") ?? "none";

function showsSummaryFirst(scene: Scene | null, { view }: Frame, recap = false): boolean {
  const open = openSummary.get() === lastRound(view);
  return scene ? recap && (open || view.round > scene.view.round) : open;
}

/** Whether the table stops at this frame, so that a full trick or the like can be seen. */
export const isHeld = (game: GameTable, { events }: Frame) =>
  hasEvent(events, "trick_won") || events.some((event) => game.holdsOn?.(event));

function playSounds(game: GameTable, scene: Scene) {
  const { events, view, before, still, phase } = scene;
  if (still) return;
  if (phase === "open" && !events.length && view === before) sounds.sweep();
  for (const [sound, delay] of soundsOf(game, scene)) setTimeout(sounds[sound], delay);
}

/** A playback of the source's frames. The component is drawn again whenever it moves on. */
export function usePlayback({ game, source, info, recap, onShown }: TableProps): Playback {
  const [, redraw] = useState({});
  const report = useRef(onShown);
  report.current = onShown;

  const playback = useMemo(() => {
    return new Playback(isHeld.bind(null, game), (scene) => {
      const reading = scene.phase === "summary" ? lastRound(scene.view) : "";
      if (reading !== openSummary.get()) openSummary.set(reading);
      playSounds(game, {
        ...scene,
        view: scene.phase === "summary" ? forAll(info, scene.view) : scene.view,
      });
      redraw({});
      const won = scene.phase === "summary" && scene.view.winners.length > 0;
      if (scene.phase === "open" || won || scene.last) report.current?.(scene.frame);
    });
  }, [source]);
  playback.slowness = slownessAt(info.pace);

  useLayoutEffect(() => {
    const unsubscribe = source.subscribe((frames, jump) => {
      const latest = frames.at(-1);
      if (!latest) return;
      if (jump || !playback.scene)
        playback.jump(latest, showsSummaryFirst(playback.scene, latest, recap));
      else playback.add(frames, (frame) => source.endsAt?.(frame) ?? false);
      redraw({});
    });
    return () => {
      unsubscribe();
      playback.stop();
    };
  }, [source, playback]);

  // The standings of a match that was ended, and a seat that was taken back, cannot wait.
  const stoodIn = info.seat !== null && !!info.seats[info.seat]?.bot;
  const wasStoodIn = useRef(stoodIn);
  useLayoutEffect(() => {
    if (info.ended_early || (wasStoodIn.current && !stoodIn)) playback.catchUp();
    wasStoodIn.current = stoodIn;
  }, [info.ended_early, stoodIn]);

  return playback;
}
