import { useState } from "preact/hooks";
import { CardLayer } from "./CardLayer";
import { Cloth } from "./Cloth";
import { classes } from "./classes";
import type { Names, Setting } from "./game";
import { placed } from "./geometry";
import { Hand } from "./Hand";
import { Prompt } from "./Prompt";
import { layOut } from "./placeCards";
import { type Scene, SLOWNESS } from "./playback";
import type { TableauProps } from "./props";
import { LastTrick, MatchResult, RoundSummary } from "./reports";
import { Seats } from "./Seats";
import { useKeptFocus } from "./useKeptFocus";
import { type Moves, useMoves } from "./useMoves";
import { useSize } from "./useSize";
import { type Viewport, zones as zonesFor } from "./zones";

interface Props extends TableauProps {
  scene: Scene;
  viewport: Viewport;
  name: Names;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function guardKeys(event: KeyboardEvent, moves: Moves) {
  if (event.key === "Escape") moves.unselect();
  // A key that is held down must not go on playing cards.
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** One scene, drawn for the viewport, with all that the player can do in it. */
export function Stage(props: Props) {
  const { game, playback, scene, viewport, name, info, advice } = props;
  const { view } = scene;
  const stage = useKeptFocus();
  const [note, noteSize] = useSize();
  const [pointed, setPointed] = useState<string | null>(null);
  const moves = useMoves(props, scene, !playback.awaited);

  const dealtIn = view.seat !== null && game.isIn(view, view.seat);
  const needs = { hand: dealtIn, cloth: game.clothHeight(view), advice: noteSize.height };
  const zones = zonesFor(viewport, needs);
  const seating = game.seating(scene, zones, !!props.openHands);
  const setting: Setting = { scene, zones, seating, name };
  const advised = advice?.move ?? null;
  // A hand that is being weighed for a swap is not dimmed, though none of it can be played yet.
  const handling = { ...moves, barred: moves.question ? [] : moves.barred, pointed, advised };
  // Even after a jump, a card that the player picks up should move.
  const handled = moves.selected ?? moves.pending ?? moves.complaint ?? pointed;
  const still = reducedMotion.matches || (scene.still && handled === null);
  const { sheet, recall } = useSheet(props, moves);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys bubble up from real buttons.
    <div
      ref={stage}
      class={classes("stage", zones.shape, setting.seating.kind, view.game, {
        still,
        cramped: zones.cramped,
      })}
      style={{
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
      <div class="scroller" inert={!!sheet}>
        <div class="surface" style={{ height: `${zones.height}px` }}>
          <Cloth game={game} setting={setting} onRecall={recall} />
          <Seats {...props} setting={setting} deadline={playback.awaited ? null : props.deadline} />
          <CardLayer
            sprites={layOut(game, setting, handling, props.openHands)}
            slowness={still ? 0 : Math.min(1, SLOWNESS[info.pace])}
          />
          <div
            ref={note}
            class="advice"
            style={{ ...placed(zones.advice), height: "auto" }}
            aria-live="polite"
          >
            {advice && <div class="paper">{advice.text}</div>}
          </div>
          <Prompt
            {...{ game, setting, info, moves, advised }}
            onward={props.onward}
            holdup={sheet || info.paused || moves.question || !dealtIn ? null : props.holdup}
            caption={props.caption}
          />
          {dealtIn && (
            <Hand
              {...{ game, setting, moves }}
              onPoint={setPointed}
              onTouch={(down) => playback.freeze(down)}
            />
          )}
        </div>
      </div>
      {sheet}
    </div>
  );
}

/** The sheet that lies over the table, if any, and the way to bring up the last trick's. */
function useSheet(props: Props, moves: Moves) {
  const { game, playback, scene, info, name } = props;
  const { view, phase, last } = scene;
  const [recalling, setRecalling] = useState(false);
  const report = { game, view, name };

  function look(open: boolean) {
    setRecalling(open);
    playback.freeze(open);
  }

  function nextRound() {
    moves.settle();
    playback.dismissSummary();
  }

  function sheet() {
    const actions = <div inert={moves.settling}>{props.resultActions}</div>;
    if (info.ended_early || (phase === "summary" && view.winners.length)) {
      return <MatchResult {...report} seats={info.seats} actions={actions} />;
    }
    if (phase !== "summary")
      return recalling && <LastTrick {...report} onClose={() => look(false)} />;
    const awaited = !!playback.awaited?.view.legal_moves.length;
    return (
      <RoundSummary
        {...report}
        key={view.round}
        awaited={awaited}
        settling={moves.settling}
        onClose={nextRound}
        instead={last && actions}
        more={props.summaryActions}
      />
    );
  }

  return { sheet: sheet(), recall: () => look(true) };
}
