import { useState } from "preact/hooks";
import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { RuleFields } from "../options/OptionFields";
import { Dialog } from "../ui/Dialog";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import type { GameSetup } from "../wire";
import { defaultName, fetchSheet, namesOf, type Pad, pads, savePad } from "./pads";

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
  const [draft, setDraft] = useState(pad);
  const [run, busy] = useSingleAttempt();
  const change = (some: Partial<Pad>) => setDraft((old) => ({ ...old, ...some }));
  const empty = () => fetchSheet({ ...draft, dealer: 0, rounds: [] });
  const { value: sheet, error } = useAsync(empty, draft.rules);
  const seats = sheet ? [...sheet.scores.keys()].map(namesOf(draft, sheet).seat) : [];

  function rename(seat: number, name: string) {
    change({ names: seats.map((_, each) => (each === seat ? name : (draft.names[each] ?? ""))) });
  }
  async function save() {
    const dealer = draft.dealer < (await empty()).scores.length ? draft.dealer : 0;
    savePad({ ...draft, dealer, rounds: pads.get()[game.name]?.rounds ?? [] });
    onSaved();
  }
  const footer = (
    <>
      <p class="estimate estimate-fault" role="status">
        {error?.message}
      </p>
      <button type="button" class="button primary" aria-disabled={busy} onClick={() => run(save)}>
        {verb}
      </button>
    </>
  );
  return (
    <Dialog title={t("pad.settings")} onClose={onClose} footer={footer}>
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
                onChange={() => change({ dealer: seat })}
              />
            </label>
          </div>
        ))}
      </div>
      {sheet && sheet.sides.length < seats.length && (
        <p class="soft">{t("pad.teams", { teams: namesOf(draft, sheet).sides.join(" – ") })}</p>
      )}
      <div class="fields">
        <RuleFields game={game} value={draft.rules} onChange={(rules) => change({ rules })} />
      </div>
    </Dialog>
  );
}
