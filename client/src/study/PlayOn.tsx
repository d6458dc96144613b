import { openAlone } from "../api/backends";
import { useGameSetup } from "../api/setup";
import { t } from "../i18n";
import { password, useChoices } from "../newtable/choices";
import { useOpenTable } from "../newtable/usePlayAlone";
import { go, tableRoute } from "../routes";
import type { Study } from "../wire";

interface Props {
  study: Study;
  round: number;
  moves: number;
  seat: number;
}

function cutRecord({ study, round, moves }: Props): string {
  const record: { rounds: { deck: string; moves: string }[] } = JSON.parse(study.record);
  const rounds = record.rounds.slice(0, round);
  for (const last of rounds.slice(-1)) last.moves = last.moves.split(" ", moves).join(" ");
  return JSON.stringify({ ...record, rounds });
}

/** Opens a practice table at this position. Bots keep their levels, and take the people's seats. */
export function PlayOn(props: Props) {
  const { study, moves, seat } = props;
  const [{ pace, level }] = useChoices(useGameSetup(study.game));
  const { play, busy, passwordDialog } = useOpenTable(async (name) => {
    const others = [...study.seats.entries()].filter(([each]) => each !== seat);
    const bots = Object.fromEntries(others.map(([each, { bot }]) => [each, bot ?? level]));
    const wanted = { record: cutRecord(props), seat, name, bots, pace };
    go(tableRoute(await openAlone("practice", { ...wanted, password: password.get() || null })));
  });
  return (
    <>
      <button type="button" class="button play-on" aria-disabled={busy} onClick={play}>
        {t(moves ? "replay.play_on" : "practice.again")}
      </button>
      {passwordDialog}
    </>
  );
}
