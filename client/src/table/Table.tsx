import { useState } from "preact/hooks";
import { gameOf } from "../games";
import { t } from "../i18n";
import { seatNames } from "../names";
import { CardLayer } from "./CardLayer";
import { classes } from "./classes";
import type { Names, Setting } from "./game";
import { placed } from "./geometry";
import { Hand } from "./Hand";
import { describe } from "./narration";
import { Prompt } from "./Prompt";
import { type Playback, type Scene, SLOWNESS } from "./playback";
import type { TableProps } from "./props";
import { LastTrick, MatchResult, pastTricks, RoundSummary } from "./reports";
import { Seats } from "./Seats";
import { layOut } from "./sprites";
import { useKeptFocus } from "./useKeptFocus";
import { useMoves } from "./useMoves";
import { usePlayback } from "./usePlayback";
import { useSize } from "./useSize";
import { type Viewport, zones as zonesFor } from "./zones";
import "./table.css";
import "./seats.css";
import "./controls.css";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The card table. It fills its parent, and knows nothing of where its frames come from. */
export function Table(props: TableProps) {
  const playback = usePlayback(props);
  const [room, { width, height }] = useSize();
  const [ruler, sixteenRem] = useSize();
  const names = seatNames(props.info.seats);
  const name: Names = (seat) => names[seat] ?? "";
  const viewport = { width, height, text: sixteenRem.height / 256 };
  const { scene, heard } = playback;
  return (
    <div class="card-table boards" ref={room}>
      <div class="ruler" ref={ruler} />
      {scene && width > 0 && viewport.text > 0 && (
        <Stage {...props} playback={playback} scene={scene} viewport={viewport} name={name} />
      )}
      <div class="unseen" role="log" aria-label={t("table.log")}>
        {heard.map(({ id, event, view }) => (
          <p key={id}>{describe(event, view, name)}</p>
        ))}
      </div>
    </div>
  );
}

interface StageProps extends TableProps {
  playback: Playback;
  scene: Scene;
  viewport: Viewport;
  name: Names;
}

function Stage(props: StageProps) {
  const { playback, scene, viewport, name, info, advice } = props;
  const { view } = scene;
  const game = gameOf(view);
  const stage = useKeptFocus();
  const [note, noteSize] = useSize();
  const [pointed, setPointed] = useState<string | null>(null);
  const [recalling, setRecalling] = useState(false);

  const dealtIn = view.seat !== null && game.isIn(view, view.seat);
  const answering = dealtIn && info.status === "playing" && !info.paused;
  const question = (answering && game.question?.(view)) || null;
  const moves = useMoves(props, scene, !playback.awaited, question);

  const needs = { hand: dealtIn, cloth: game.clothHeight(view), advice: noteSize.height };
  const zones = zonesFor(viewport, needs);
  const setting: Setting = { scene, zones, seating: game.seating(scene, zones), name };
  // A hand that is being weighed for a swap must be seen at its best.
  const barred = question ? [] : moves.barred;
  const advised = advice?.move ?? null;
  const sprites = layOut(game, setting, { ...moves, barred, pointed, advised }, props.openHands);
  // Even after a jump, a card that the player picks up should move.
  const handled = moves.selected ?? moves.pending ?? moves.complaint ?? pointed;
  const still = reducedMotion.matches || (scene.still && handled === null);

  const over = info.ended_early || (scene.phase === "summary" && view.winners.length > 0);
  const covered = over || recalling || scene.phase === "summary";
  const report = { game, view, name };
  function recall(open: boolean) {
    setRecalling(open);
    playback.freeze(open);
  }
  function nextRound() {
    moves.settle();
    playback.dismissSummary();
  }
  function guardKeys(event: KeyboardEvent) {
    if (event.key === "Escape") moves.unselect();
    // A key that is held down must not go on playing cards.
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }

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
      onKeyDown={guardKeys}
    >
      <div class="scroller" inert={covered}>
        <div class="surface" style={{ height: `${zones.height}px` }}>
          <div class="runner cloth" style={placed(zones.cloth)} />
          {zones.shape === "wide" && <div class="coffee" style={placed(zones.advice)} />}
          {setting.seating.kind === "ring" && (
            <div class="rosette" style={placed(setting.seating.centre)} />
          )}
          <div class="table-head" style={placed(zones.head)}>
            <game.Head {...setting} />
            <RecallButton enabled={pastTricks(view).length > 0} onClick={() => recall(true)} />
          </div>
          <game.Marks {...setting} />
          <Seats {...props} game={game} setting={setting} />
          <CardLayer sprites={sprites} slowness={still ? 0 : Math.min(1, SLOWNESS[info.pace])} />
          <div
            ref={note}
            class="advice"
            style={{ ...placed(zones.advice), height: "auto" }}
            aria-live="polite"
          >
            {advice && <div class="paper">{advice.text}</div>}
          </div>
          <Prompt {...{ game, setting, info, moves, question, advised }} />
          {dealtIn && (
            <Hand
              {...{ game, setting, moves }}
              onPoint={setPointed}
              onTouch={(down) => playback.freeze(down)}
            />
          )}
        </div>
      </div>
      {over ? (
        <MatchResult
          {...report}
          actions={<div inert={moves.settling}>{props.resultActions}</div>}
        />
      ) : scene.phase === "summary" ? (
        <RoundSummary
          {...report}
          key={view.round}
          awaited={!!playback.awaited?.view.legal_moves.length}
          settling={moves.settling}
          onClose={nextRound}
        />
      ) : (
        recalling && <LastTrick {...report} onClose={() => recall(false)} />
      )}
    </div>
  );
}

function RecallButton({ enabled, onClick }: { enabled: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class="recall"
      aria-disabled={!enabled}
      onClick={() => enabled && onClick()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9.5 6.5 3 8.5l4 12 4-1.3M11.5 4l9 2-3 14-9-2z" />
      </svg>
      <span>{t("table.last_trick")}</span>
    </button>
  );
}
