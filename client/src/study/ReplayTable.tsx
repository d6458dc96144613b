import { useMemo, useRef } from "preact/hooks";
import { hasPart } from "../api/setup";
import { getGame } from "../games";
import { t } from "../i18n";
import { seatNames } from "../names";
import { describe } from "../table/narration";
import type { Scene } from "../table/playback";
import { TableView } from "../table/Table";
import type { RoundReplay, ShownMistake } from "../wire";
import { reviewRoute } from "./links";
import { PlayOn } from "./PlayOn";
import type { Stop } from "./stops";
import type { StudyProps } from "./studyPage";
import { moveText, remarksText } from "./words";

/** Where a replay stands. */
export interface ReplayState {
  round: number;
  seat: number;
  replay: RoundReplay;
  stops: Stop[];
  index: number;
}

export const mistakeAt = ({ mistakes }: RoundReplay, { phase, frame }: Stop) =>
  phase === "open" ? mistakes.find((each) => each.moves_before === frame.ply) : undefined;

interface Props extends StudyProps {
  state: ReplayState;
  open: boolean;
  onNext(): void;
  /** Is given the number of a move in the round, from 1. */
  onWhy(move: number): void;
}

/** The cards glide to a neighbouring stop, and jump to any other. */
function useScene({ stops, index }: ReplayState, last: boolean): Scene {
  const shown = useRef<Stop>(undefined);
  const stop = stops[index] as Stop;
  return useMemo(() => {
    const near = [stops[index - 1], stops[index + 1]].includes(shown.current);
    const still = !shown.current || !near;
    shown.current = stop;
    return { ...stop, still, last };
  }, [stop]);
}

export function ReplayTable(props: Props) {
  const { source, study, seats, state, open, onNext } = props;
  const { round, seat, replay, stops, index } = state;
  const scene = useScene(state, round === study.rounds);
  const { view, events, frame, phase } = scene;
  const mistake = mistakeAt(replay, stops[index] as Stop);
  const game = getGame(study.game);
  const names = seatNames(seats);
  const name = (each: number) => names[each] ?? "";

  const sentences = events.flatMap(
    (event) => describe(game, event, { ...view, seat: null }, name) ?? [],
  );
  const next = phase === "open" && view.turn !== null ? name(view.turn) : null;
  const text = sentences.join(" ") || (next && t("replay.to_move", { name: next }));
  const caption = (
    <>
      <p key={text} translate>
        {text}
      </p>
      {view.turn !== null && game.isDealtIn(view, seat) && (
        <PlayOn study={study} round={round} moves={frame.ply} seat={seat} />
      )}
    </>
  );
  const log = events.map((event, n) => ({ id: 100 * index + n, event, view }));
  return (
    <div class="replay-table">
      <TableView
        key={seat}
        game={game}
        // A paused table shows whose turn it is, and takes no moves.
        info={{ status: "playing", paused: true, pace: "fast", ended_early: false, seats, seat }}
        playback={{
          scene,
          log,
          newestQueued: undefined,
          roundsBehind: 0,
          freeze() {},
          dismissSummary: onNext,
        }}
        caption={caption}
        advice={
          mistake && {
            move: mistake.better,
            text: <Verdict key={frame.ply} {...mistake} onWhy={() => props.onWhy(frame.ply + 1)} />,
          }
        }
        openHands={open ? replay.hands[frame.ply] : null}
        resultActions={
          hasPart(study.game, "hints") && (
            <a class="button primary" href={reviewRoute(source, seat)}>
              {t("review.title")}
            </a>
          )
        }
      />
    </div>
  );
}

function Verdict({ played, better, reason, caution, onWhy }: ShownMistake & { onWhy(): void }) {
  return (
    <span>
      {moveText("review.played", played)} <b>{moveText("review.better", better)}</b>{" "}
      {remarksText(reason, caution)}{" "}
      <button type="button" class="why-not" onClick={onWhy}>
        {t("compare.title")}
      </button>
    </span>
  );
}
