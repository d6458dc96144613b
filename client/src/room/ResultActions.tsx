import { useState } from "preact/hooks";
import { type From, sendAction } from "../api/backend";
import { Changing } from "../Changing";
import { listOf, t } from "../i18n";
import { seatNames } from "../names";
import { hasOtherPeople, type InfoProps } from "../people/roles";
import { go, tableRoute } from "../routes";
import { Dialog } from "../ui/Dialog";
import { Facts } from "../ui/Facts";
import { download } from "../ui/files";
import { Icon } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import { attempt, useSingleAttempt } from "../ui/Toast";
import type { SeatInfo } from "../wire";
import { StudyLinks } from "./StudyLinks";

export function ResultActions({ info, replayable }: InfoProps & { replayable: boolean }) {
  const { rematch, seat, offers } = info;
  const [run, busy] = useSingleAttempt();
  /** The way is asked for afresh, as the rematch may be new, or one in place of a deleted one. */
  async function goOn() {
    const next = (await info.backend.call("updates", { table_id: info.id })).table?.rematch;
    if (next) go(tableRoute(next));
  }
  const isPlayer = seat !== null || info.one_device;
  const again = () =>
    run(() => (isPlayer ? sendAction(info, { type: "rematch" }).then(goOn) : goOn()));
  const begin = hasOtherPeople(info) ? "result.rematch" : "result.new_match";
  const follow = isPlayer ? "result.join_rematch" : "result.watch_rematch";
  return (
    <div class="next-steps">
      <WinCounts info={info} />
      {(offers.rematch || rematch) && (
        <button type="button" class="button primary" onClick={again}>
          <Changing text={t(rematch && !busy ? follow : begin)} />
        </button>
      )}
      {info.has_rematch && offers.watch && <WatchRematch info={info} onNamed={goOn} />}
      {replayable && <StudyLinks info={info} round={1} class="button" />}
      {replayable && (
        <RecordButton backend={info.backend} table={info.id} seats={info.seats} class="button" />
      )}
    </div>
  );
}

/** Only someone who has given a name is told the way to a rematch. */
function WatchRematch({ info, onNamed }: InfoProps & { onNamed(): void }) {
  const [naming, setNaming] = useState(false);
  const label = t("result.watch_rematch");
  const watch = (name: string) => sendAction(info, { type: "watch", name }).then(onNamed);
  return (
    <>
      <button type="button" class="button primary" onClick={() => setNaming(true)}>
        {label}
      </button>
      {naming && (
        <Dialog title={label} onClose={() => setNaming(false)}>
          <NameForm verb={label} onName={watch} />
        </Dialog>
      )}
    </>
  );
}

export function RecordButton({
  backend,
  table,
  seats = [],
  class: className,
}: From<{ table: string; seats?: SeatInfo[]; class: string }>) {
  async function save() {
    const text = await backend.call("record", { table_id: table, names: seatNames(seats) });
    download(`pakka-${JSON.parse(text).game}-${table.slice(0, 6)}.json`, "application/json", text);
  }
  return (
    <button type="button" class={className} onClick={() => attempt(save())}>
      <Icon name="download" />
      {t("result.download")}
    </button>
  );
}

/** Matches won in this series of rematches, once there has been more than one. */
function WinCounts({ info }: InfoProps) {
  const names = seatNames(info.seats);
  const counts = info.plan.sides
    .map((side) => ({
      who: listOf(side.map((seat) => names[seat] ?? "")),
      wins: Math.max(...side.map((seat) => info.seats[seat]?.wins ?? 0)),
    }))
    .filter(({ wins }) => wins > 0 || info.plan.sides.length === 2)
    .sort((a, b) => b.wins - a.wins);
  if (counts.reduce((sum, { wins }) => sum + wins, 0) < 2) return null;
  return (
    <div class="tally">
      <h3>{t("result.tally")}</h3>
      <Facts rows={counts.map(({ who, wins }) => [who, wins])} />
    </div>
  );
}
