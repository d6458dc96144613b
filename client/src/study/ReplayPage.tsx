import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { range } from "../table/geometry";
import { IconButton } from "../ui/Icon";
import { Page, Waiting } from "../ui/Page";
import { useAnswer } from "../ui/useAnswer";
import type { Study } from "../wire";
import { Controls } from "./Controls";
import { getRound } from "./calls";
import { amend, LAST, type Place, replayRoute } from "./links";
import { ReplayDialog } from "./ReplayDialog";
import { type Moment, ReplayTable } from "./ReplayTable";
import { indexOf, stopsOf } from "./stops";
import { type StudyProps, seatIn, studied, TroublePage } from "./studied";

export const ReplayPage = studied("replay.title", Replay);

function placeIn([round = "", stop = "0", seat, open]: string[], study: Study) {
  const number = round === LAST ? study.rounds : Number.parseInt(round, 10) || 1;
  return {
    round: Math.max(1, Math.min(study.rounds, number)),
    stop,
    seat: seatIn(seat, study),
    open: open === "open",
  };
}

/** The moment at `place`. While its round is on the way, the moment before stays. */
function useMoment(study: Study, { round, stop, seat }: ReturnType<typeof placeIn>) {
  const { value, error } = useAnswer(async () => {
    const replay = await getRound(study, round, seat);
    return { round, seat, replay, stops: stopsOf(replay) };
  }, [round, seat]);
  const moment = useRef<Moment>(undefined);
  const loaded = value?.round === round && value.seat === seat;
  if (loaded) moment.current = { ...value, index: indexOf(value.stops, stop) };
  return { moment: moment.current, loaded, error: loaded ? undefined : error };
}

function Replay(props: StudyProps) {
  const { source, study, back, parts } = props;
  const place = placeIn(parts, study);
  const { moment, loaded, error } = useMoment(study, place);
  const [menu, showMenu] = useState(false);
  const title = t("replay.title");
  if (error) return <TroublePage title={title} back={back} error={error} />;
  if (!moment) return <Waiting />;

  const move = (change: Partial<Place>) => amend(replayRoute(source, { ...place, ...change }));
  const { stops, index } = moment;
  function seek(to: number) {
    const stop = stops[to];
    if (!loaded) return;
    if (stop) move({ stop: stop.id });
    else if (to < 0 && place.round > 1) move({ round: place.round - 1, stop: LAST });
    else if (to > 0 && place.round < study.rounds) move({ round: place.round + 1, stop: "0" });
  }

  const tools = (
    <>
      <select
        class="round-choice"
        aria-label={t("review.round")}
        value={place.round}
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
        pressed={place.open}
        onClick={() => move({ open: !place.open })}
      />
      <IconButton icon="menu" label={t("replay.seat_and_link")} onClick={() => showMenu(true)} />
    </>
  );
  return (
    <Page title={title} back={back} tools={tools} fitted>
      <div class="replay">
        <ReplayTable {...props} moment={moment} open={place.open} onNext={() => seek(index + 1)} />
        <Controls moment={moment} rounds={study.rounds} halted={menu} seek={seek} />
      </div>
      {menu && (
        <ReplayDialog
          {...props}
          place={place}
          onSeat={(seat) => move({ seat })}
          onClose={() => showMenu(false)}
        />
      )}
    </Page>
  );
}
