import { useState } from "preact/hooks";
import { getPlan, sendAction } from "../api/calls";
import { useGameSetup } from "../api/setup";
import { t } from "../i18n";
import { botLabel, seatNames } from "../names";
import { HouseRules } from "../options/HouseRules";
import { ClockField, Estimate, PaceField, RuleFields } from "../options/OptionFields";
import { RuleBookDialog } from "../rulebook/RuleBook";
import { Dialog } from "../ui/Dialog";
import { type Fact, Facts } from "../ui/Facts";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import type { DialogProps } from "./dialogs";

export function RulesDialog({ info, close }: DialogProps) {
  const names = seatNames(info.seats);
  const bots = info.seats.map((seat, number): Fact => [names[number] ?? "", botLabel(seat)]);
  return (
    <RuleBookDialog game={info.game} rules={info.rules} onClose={close}>
      <h3>{t("rules.here")}</h3>
      <HouseRules info={info} />
      <Facts rows={bots.filter(([, label]) => label)} />
    </RuleBookDialog>
  );
}

/** The host can change everything in the lobby, and only the timing once the cards are dealt. */
export function ChangeRulesDialog({ info, close }: DialogProps) {
  const game = useGameSetup(info.game);
  const [rules, setRules] = useState(info.rules);
  const [pace, setPace] = useState(info.pace);
  const [clock, setClock] = useState(info.clock);
  const [run, busy] = useSingleAttempt();
  const inLobby = info.status === "lobby";
  const people = info.seats.filter(({ name }) => name !== null).length;
  const plan = useAsync(() => getPlan({ game: game.name, rules, pace, people }), [rules, pace]);

  async function save() {
    if (inLobby) await sendAction(info.id, { type: "set_rules", rules });
    await sendAction(info.id, { type: "set_timing", pace, clock });
    close();
  }
  return (
    <Dialog
      title={t(inLobby ? "lobby.change" : "menu.timing")}
      onClose={close}
      footer={
        <>
          <Estimate {...plan} />
          <button
            type="button"
            class="button primary"
            aria-disabled={busy}
            onClick={() => run(save)}
          >
            {t("ui.save")}
          </button>
        </>
      }
    >
      <div class="fields">
        {inLobby && <RuleFields game={game} value={rules} onChange={setRules} />}
        <PaceField value={pace} onChange={setPace} />
        <ClockField value={clock} onChange={setClock} />
      </div>
      {clock !== null && <p class="soft">{t("clock.help")}</p>}
    </Dialog>
  );
}
