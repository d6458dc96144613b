import { useRef, useState } from "preact/hooks";
import { callEither } from "../api/backends";
import { hasPart } from "../api/setup";
import { t } from "../i18n";
import { range } from "../table/geometry";
import { IconButton } from "../ui/Icon";
import { Page, Waiting } from "../ui/Page";
import { useAsync } from "../ui/useAsync";
import type { Study } from "../wire";
import { Controls } from "./Controls";
import { LAST, type ReplayPosition, replaceRoute, replayRoute } from "./links";
import { ReplayDialog } from "./ReplayDialog";
import { type ReplayState, ReplayTable } from "./ReplayTable";
import { indexOf, stopsOf } from "./stops";
import { StudyError, type StudyProps, seatIn, studyPage } from "./studyPage";
import { WhyDialog } from "./WhyDialog";

export const ReplayPage = studyPage("replay.title", Replay);

function positionIn([round = "", stop = "0", seat, open]: string[], study: Study) {
  const number = round === LAST ? study.rounds : Number.parseInt(round, 10) || 1;
  return {
    round: Math.max(1, Math.min(study.rounds, number)),
    stop,
    seat: seatIn(seat, study),
    open: open === "open",
  };
}

/** The replay's state at a position. While another round loads, the previous state stays. */
function useReplayState(study: Study, { round, stop, seat }: ReturnType<typeof positionIn>) {
  const { value, error, retry } = useAsync(async () => {
    const replay = await callEither("round", { record: study.record, round, seat });
    return { round, seat, replay, stops: stopsOf(replay) };
  }, [round, seat]);
  const state = useRef<ReplayState>(undefined);
  const loaded = value?.round === round && value.seat === seat;
  if (loaded) state.current = { ...value, index: indexOf(value.stops, stop) };
  return { state: state.current, loaded, retry, error: loaded ? undefined : error };
}

function Replay(props: StudyProps) {
  const { source, study, back, parts } = props;
  const position = positionIn(parts, study);
  const { state, loaded, ...failure } = useReplayState(study, position);
  const [menu, showMenu] = useState(false);
  const [askedAbout, askAbout] = useState<{ round: number; move: number } | null>(null);
  const title = t("replay.title");
  if (failure.error) return <StudyError title={title} back={back} {...failure} />;
  if (!state) return <Waiting />;

  const move = (change: Partial<ReplayPosition>) =>
    replaceRoute(replayRoute(source, { ...position, ...change }));
  const { stops, index } = state;
  function seek(to: number) {
    const stop = stops[to];
    if (!loaded) return;
    if (stop) move({ stop: stop.id });
    else if (to < 0 && position.round > 1) move({ round: position.round - 1, stop: LAST });
    else if (to > 0 && position.round < study.rounds)
      move({ round: position.round + 1, stop: "0" });
  }

  const onWhy = (move: number) => askAbout({ round: state.round, move });
  const tools = (
    <>
      <select
        class="round-choice"
        aria-label={t("review.round")}
        value={position.round}
        onChange={({ currentTarget }) => move({ round: Number(currentTarget.value), stop: "0" })}
      >
        {range(study.rounds).map((each) => (
          <option key={each} value={each + 1}>
            {t("table.round", { round: each + 1 })}
          </option>
        ))}
      </select>
      <IconButton
        icon="eye"
        label={t("replay.open_hands")}
        pressed={position.open}
        onClick={() => move({ open: !position.open })}
      />
      <IconButton icon="menu" label={t("replay.seat_and_link")} onClick={() => showMenu(true)} />
    </>
  );
  return (
    <Page title={title} back={back} tools={tools} fitted>
      <div class="replay">
        <ReplayTable
          {...props}
          state={state}
          open={position.open}
          onNext={() => seek(index + 1)}
          onWhy={onWhy}
        />
        <Controls
          state={state}
          rounds={study.rounds}
          halted={menu || askedAbout !== null}
          seek={seek}
          onWhy={hasPart(study.game, "hints") ? onWhy : undefined}
        />
      </div>
      {askedAbout && <WhyDialog {...props} {...askedAbout} onClose={() => askAbout(null)} />}
      {menu && (
        <ReplayDialog
          {...props}
          position={position}
          onSeat={(seat) => move({ seat })}
          onClose={() => showMenu(false)}
        />
      )}
    </Page>
  );
}
