import { useState } from "preact/hooks";
import { Refusal } from "../api/http";
import type { Entry, GamePad, PadNames } from "../games/game";
import { t } from "../i18n";
import { Confirm, Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import { fetchSheet, type Pad, savePad, withRound } from "./pads";
import { RoundLine } from "./RoundLine";

interface Props {
  game: GamePad;
  pad: Pad;
  names: PadNames;
  /** The round's index, which is one past the last for a new round. */
  index: number;
  draft: Partial<Entry>;
  onClose(): void;
}

export function RoundDialog({ game, pad, names, index, draft: first, onClose }: Props) {
  const [draft, setDraft] = useState(first);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [removing, setRemoving] = useState(false);
  const [run, busy] = useSingleAttempt();
  const entry = game.isComplete(draft) ? (draft as Entry) : null;
  const side = draft[game.sideField as keyof Entry] as unknown as number;
  const correcting = index < pad.rounds.length;
  const round = index + 1;

  function change(some: object) {
    setDraft((old) => ({ ...old, ...some }));
    setRefusal(null);
  }
  // A half-typed number may be an impossible score, so a fault is shown only on saving.
  async function save(entry: Entry) {
    const changed = withRound(pad, index, entry);
    const { fault, lines } = await fetchSheet(changed);
    if (fault && lines.length === index) return setRefusal(new Refusal(fault).message);
    savePad(changed);
    onClose();
  }

  if (removing) {
    return (
      <Confirm
        title={t("pad.remove_title", { round })}
        text={t("pad.remove_help")}
        verb={t("pad.remove")}
        onConfirm={async () => savePad(withRound(pad, index))}
        onClose={onClose}
      />
    );
  }
  const footer = (
    <div class="pad-foot">
      <div class="pad-preview" role="status">
        {refusal ? (
          <strong>{refusal}</strong>
        ) : (
          entry && (
            <Preview game={game} pad={withRound(pad, index, entry)} index={index} names={names} />
          )
        )}
      </div>
      <div class="button-row">
        {correcting && (
          <button type="button" class="button" onClick={() => setRemoving(true)}>
            {t("pad.remove")}
          </button>
        )}
        <button
          type="button"
          class="button primary"
          // Without the focus here, Enter after a typed number would press Close.
          autofocus
          aria-disabled={busy || !entry}
          onClick={() => entry && run(() => save(entry))}
        >
          {t("ui.save")}
        </button>
      </div>
    </div>
  );
  const title = correcting ? t("pad.correct", { round }) : (names.sides[side] ?? "");
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {correcting && (
        <Choice
          label={t(game.prompt)}
          value={side}
          choices={[...names.sides.entries()]}
          onChange={(side) => change({ [game.sideField]: side })}
        />
      )}
      <game.Fields draft={draft} change={change} names={names} />
    </Dialog>
  );
}

/** What the round would come to, and what that would do to the later ones. */
function Preview({ game, pad, index, names }: Omit<Props, "draft" | "onClose">) {
  const count = async () => ({ ...(await fetchSheet(pad)), entry: pad.rounds[index] as Entry });
  const { value, error } = useAsync(count, pad);
  if (!value?.lines[index] || error) return null;
  const { entry, lines, fault } = value;
  return (
    <>
      <RoundLine game={game} entry={entry} line={lines[index]} names={names} />
      {fault && (
        <strong>
          {t("pad.later_fault", { round: lines.length + 1, cause: new Refusal(fault).message })}
        </strong>
      )}
    </>
  );
}
