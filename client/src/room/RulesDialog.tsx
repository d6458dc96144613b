import { useState } from "preact/hooks";
import { sendAction } from "../api/backend";
import { isRefusal } from "../api/http";
import { useGameSetup } from "../api/setup";
import { t } from "../i18n";
import { botLabel, seatNames } from "../names";
import { playable } from "../options/clashes";
import { HouseRules } from "../options/HouseRules";
import { ClockField, Estimate, PaceField, RuleFields } from "../options/OptionFields";
import { RuleBookDialog } from "../rulebook/RuleBook";
import { Dialog } from "../ui/Dialog";
import { type Fact, Facts } from "../ui/Facts";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import type { TableInfo } from "../wire";
import { type DialogProps, useOpenWhile } from "./dialogs";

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
  // Only what is changed here is sent, so that changes from another device are not undone.
  const [edits, setEdits] = useState<Partial<Pick<TableInfo, "rules" | "pace" | "clock">>>({});
  const change = (some: typeof edits) => setEdits((old) => ({ ...old, ...some }));
  const { rules: wishes, pace, clock } = { ...info, ...edits };
  const rules = playable(game, wishes);
  useOpenWhile(info.offers.set_timing, close);
  const [run, busy] = useSingleAttempt();
  const inLobby = info.status === "lobby";
  const people = info.seats.filter(({ name }) => name !== null).length;
  const plan = useAsync(
    () => info.backend.call("plan", { game: game.name, rules, pace, people }),
    [rules, pace, people],
  );
  const unplayable = isRefusal(plan.error, "too_few_seats");

  async function save() {
    if (inLobby && edits.rules) await sendAction(info, { type: "set_rules", rules });
    if (pace !== info.pace || clock !== info.clock) {
      await sendAction(info, { type: "set_timing", pace, clock });
    }
    close();
  }
  return (
    <Dialog
      title={t(inLobby ? "lobby.change" : "menu.timing")}
      onClose={close}
      unsaved={Object.keys(edits).length > 0}
      footer={
        <>
          <Estimate {...plan} />
          <button
            type="button"
            class="button primary"
            aria-disabled={busy || unplayable}
            onClick={() => unplayable || run(save)}
          >
            {t("ui.save")}
          </button>
        </>
      }
    >
      <div class="fields">
        {inLobby && (
          <RuleFields
            game={game}
            value={wishes}
            plan={plan.value}
            onChange={(rules) => change({ rules })}
          />
        )}
        <PaceField value={pace} onChange={(pace) => change({ pace })} />
        <ClockField value={clock} onChange={(clock) => change({ clock })} />
      </div>
      {clock !== null && <p class="soft">{t("clock.help")}</p>}
    </Dialog>
  );
}
