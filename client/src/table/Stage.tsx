import { useEffect, useState } from "preact/hooks";
import { slownessAt } from "../api/setup";
import { CardLayer } from "./CardLayer";
import { Cloth } from "./Cloth";
import { classes } from "./classes";
import type { Layout, SeatNamer } from "./game";
import { boxStyle } from "./geometry";
import { Hand } from "./Hand";
import { forAll } from "./narration";
import { Prompt } from "./Prompt";
import { placeCards } from "./placeCards";
import type { Scene } from "./playback";
import type { TableViewProps } from "./props";
import { Seats } from "./Seats";
import { LastTrick, MatchResult, RoundSummary } from "./summaries";
import { useKeptFocus } from "./useKeptFocus";
import { type Moves, useMoves } from "./useMoves";
import { useSize } from "./useSize";
import { type Viewport, zones as zonesFor } from "./zones";

interface Props extends TableViewProps {
  scene: Scene;
  viewport: Viewport;
  name: SeatNamer;
}

const UNATTENDED_SUMMARY = 8000; // ms

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function guardKeys(event: KeyboardEvent, moves: Moves) {
  if (event.key === "Escape") moves.unselect();
  // A key that is held down must not go on playing cards.
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** One scene, drawn for the viewport, with all that the player can do in it. */
export function Stage(props: Props) {
  const { game, playback, scene, viewport, name, info, advice, cover, top = 0 } = props;
  const { view } = scene;
  const stage = useKeptFocus();
  const [note, noteSize] = useSize();
  const [hovered, setHovered] = useState<string | null>(null);
  const moves = useMoves(props, scene, !playback.newestQueued);

  const dealtIn = view.seat !== null && game.isDealtIn(view, view.seat);
  const needs = { hand: dealtIn, cloth: game.clothHeight(view), advice: noteSize.height, top };
  const zones = zonesFor(viewport, needs);
  const seating = game.seating(scene, zones, !!props.openHands);
  const layout: Layout = { scene, zones, seating, name };
  const advised = advice?.move ?? null;
  // While a question is asked the hand is not dimmed, though none of it can be played yet.
  const handState = { ...moves, barred: moves.question ? [] : moves.barred, hovered, advised };
  // Even after a jump, a card that the player picks up should move.
  const handled = moves.selected ?? moves.pending ?? moves.error ?? hovered;
  const still = reducedMotion.matches || (scene.still && handled === null);
  const { sheet, showLastTrick } = useSheet(props, moves);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys bubble up from real buttons.
    <div
      ref={stage}
      class={classes("stage", zones.shape, layout.seating.kind, view.game, {
        still,
        cramped: zones.cramped,
      })}
      style={{
        top: `${top}px`,
        fontSize: `${16 * zones.unit}px`,
        "--reading": `${16 * zones.reading}px`,
        "--zoom": zones.zoom,
      }}
      tabIndex={-1}
      data-ply={scene.frame.ply}
      data-phase={scene.phase}
      data-automatic={moves.automatic || undefined}
      onKeyDown={(event) => guardKeys(event, moves)}
    >
      <div class="scroller" inert={!!(sheet || cover)}>
        <div class="surface" translate={false} style={{ height: `${zones.height}px` }}>
          <Cloth game={game} layout={layout} onLastTrick={showLastTrick} />
          <Seats
            {...props}
            layout={layout}
            deadline={playback.newestQueued ? null : props.deadline}
          />
          <CardLayer
            sprites={placeCards(game, layout, handState, props.openHands)}
            slowness={still ? 0 : Math.min(1, slownessAt(info.pace))}
          />
          <div
            ref={note}
            class="advice"
            style={{ ...boxStyle(zones.advice), height: "auto" }}
            aria-live="polite"
            translate
          >
            {advice && <div class="paper">{advice.text}</div>}
          </div>
          <Prompt
            {...{ game, layout, info, moves, advised }}
            nextAction={props.nextAction}
            notice={sheet || info.paused || moves.question || !dealtIn ? null : props.notice}
            caption={props.caption}
          />
          {dealtIn && (
            <Hand
              {...{ game, layout, moves }}
              onHover={setHovered}
              onTouch={(down) => playback.freeze(down)}
            />
          )}
        </div>
      </div>
      <div inert={!!cover}>{sheet}</div>
      {cover}
    </div>
  );
}

/** The sheet that lies over the table, if any, and a function that opens the last trick's. */
function useSheet(props: Props, moves: Moves) {
  const { game, playback, scene, info, name } = props;
  const { view, phase, last } = scene;
  const [lastTrickOpen, setLastTrickOpen] = useState(false);
  const { frame } = scene;
  const shared = {
    game,
    view: forAll(info, view),
    frame,
    state: frame.state,
    seats: info.seats,
    name,
  };

  function setLastTrick(open: boolean) {
    setLastTrickOpen(open);
    playback.freeze(open);
  }

  function nextRound() {
    moves.blockTaps();
    playback.dismissSummary();
  }

  const closesItself = props.unattended && phase === "summary" && !view.winners.length;
  useEffect(() => {
    if (!closesItself) return;
    const timer = setTimeout(() => playback.dismissSummary(), UNATTENDED_SUMMARY);
    return () => clearTimeout(timer);
  }, [closesItself, frame]);

  function sheet() {
    const actions = <div inert={moves.tapsBlocked}>{props.resultActions}</div>;
    if (info.ended_early || (phase === "summary" && view.winners.length)) {
      return <MatchResult key={frame.ply} {...shared} actions={actions} />;
    }
    if (phase !== "summary")
      return (
        lastTrickOpen && (
          <LastTrick
            {...shared}
            behind={!!playback.newestQueued}
            onClose={() => setLastTrick(false)}
          />
        )
      );
    return (
      <RoundSummary
        {...shared}
        key={view.round}
        present={playback.newestQueued && forAll(info, playback.newestQueued.view)}
        behind={playback.roundsBehind > 0}
        tapsBlocked={moves.tapsBlocked}
        onClose={nextRound}
        instead={last && actions}
        more={props.summaryActions}
      />
    );
  }

  return { sheet: sheet(), showLastTrick: () => setLastTrick(true) };
}
