import { useState } from "preact/hooks";
import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { RuleFields } from "../options/OptionFields";
import { withDefaults } from "../options/rules";
import { Dialog } from "../ui/Dialog";
import { RetryButton } from "../ui/ErrorPanel";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import type { GameSetup } from "../wire";
import { defaultName, fetchSheet, latest, namesOf, savePad } from "./pads";
import type { Pad } from "./stored";

interface Props {
  game: GameSetup;
  pad: Pad;
  verb: string;
  onSaved(): void;
  onClose(): void;
}

/** Names, the first dealer and the house rules. All of them can be changed in mid-match. */
export function SettingsDialog({ game, pad, verb, onSaved, onClose }: Props) {
  const { name_length } = useSetup();
  // Only what is changed here is saved, so that another tab's changes are not undone.
  const [edits, setEdits] = useState<Partial<Pad>>({});
  const draft = { ...pad, ...edits };
  const [run, busy] = useSingleAttempt();
  const change = (some: Partial<Pad>) => setEdits((old) => ({ ...old, ...some }));
  const empty = () => fetchSheet({ ...draft, dealer: 0, rounds: [], left: {} });
  const { value: sheet, ...failure } = useAsync(empty, draft.rules);
  const seats = sheet ? [...sheet.scores.keys()].map(namesOf(draft, sheet).seat) : [];

  function rename(seat: number, name: string) {
    change({ names: seats.map((_, each) => (each === seat ? name : (draft.names[each] ?? ""))) });
  }
  async function save() {
    const count = (await empty()).scores.length;
    const edited = { ...latest(pad), ...edits };
    savePad({ ...edited, dealer: edited.dealer < count ? edited.dealer : 0 });
    onSaved();
  }
  const footer = (
    <>
      <p class="estimate estimate-fault" role="status">
        {failure.error?.message}
      </p>
      <RetryButton {...failure} />
      <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(save)}>
        {verb}
      </button>
    </>
  );
  return (
    <Dialog
      title={t("pad.settings")}
      onClose={onClose}
      footer={footer}
      unsaved={Object.keys(edits).length > 0}
    >
      <div class="pad-names">
        <p class="soft">{t("pad.seating")}</p>
        <p class="soft">{t("pad.first_dealer")}</p>
        {seats.map((name, seat) => (
          <div key={defaultName(seat)} class="input-row">
            <input
              aria-label={defaultName(seat)}
              placeholder={defaultName(seat)}
              maxLength={name_length}
              value={draft.names[seat] ?? ""}
              onInput={(event) => rename(seat, event.currentTarget.value)}
            />
            <label>
              <input
                type="radio"
                name="dealer"
                aria-label={t("pad.deals_first", { name })}
                checked={seat === draft.dealer}
                onClick={() => change({ dealer: seat, dealerChosen: true })}
              />
            </label>
          </div>
        ))}
      </div>
      {sheet && sheet.sides.length < seats.length && (
        <p class="soft" translate={false}>
          {t("pad.teams", { teams: namesOf(draft, sheet).sides.join(" – ") })}
        </p>
      )}
      <div class="fields">
        <RuleFields
          game={game}
          value={withDefaults(game, draft.rules)}
          onChange={(rules) => change({ rules })}
        />
      </div>
    </Dialog>
  );
}
