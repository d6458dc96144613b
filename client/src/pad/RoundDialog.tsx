import { useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { fetchSheet } from "../api/pads";
import type { Entry, GamePad, PadNames } from "../games/game";
import { t } from "../i18n";
import { after, asText, type Pad } from "../storage/pad";
import { Confirm, Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import { useClosingSignal } from "../ui/useClosingSignal";
import type { PadSheet } from "../wire";
import { editPad, withRound } from "./edits";
import { RoundLine } from "./RoundLine";

export interface Editing {
  /** The index of the round that is being corrected, or null for a new one. */
  corrects: number | null;
  draft: Partial<Entry>;
}

interface Props {
  game: GamePad;
  pad: Pad;
  names: PadNames;
}

class ImpossibleRound extends Refusal {}

export function RoundDialog(props: Props & Editing & Pick<PadSheet, "form"> & { onClose(): void }) {
  const { game, pad, names, form, corrects, draft: first, onClose } = props;
  const [draft, setDraft] = useState(first);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [removing, setRemoving] = useState(false);
  const [run, busy] = useSingleAttempt();
  const signal = useClosingSignal();
  const entry = game.isComplete(draft) ? (draft as Entry) : null;
  const side = draft[game.sideField as keyof Entry] as unknown as number;
  const correcting = corrects !== null;
  const index = corrects ?? pad.rounds.length;
  const round = index + 1;

  function change(some: object) {
    setDraft((old) => ({ ...old, ...some }));
    setRefusal(null);
  }
  /** Another tab may have added a round meanwhile, or put a different one in this one's place. */
  function edited(now: Pad, ...entry: [Entry] | []): Pad {
    const noted = now.onPad ? after(now.noted) : now.noted; // a past match keeps its date
    if (!correcting) return { ...withRound(now, now.rounds.length, ...entry), noted };
    if (asText(now.rounds[corrects] ?? {}) !== asText(first)) throw new Error(t("pad.changed"));
    return withRound(now, corrects, ...entry);
  }
  // A half-typed number may be an impossible score, so a fault is shown only on saving.
  function check({ fault, lines }: PadSheet, before: Pad) {
    if (fault && lines.length === (corrects ?? before.rounds.length))
      throw new ImpossibleRound(fault);
  }
  async function save(entry: Entry) {
    try {
      await editPad(pad, (now) => edited(now, entry), { check, signal });
      if (!signal.aborted) onClose();
    } catch (error) {
      if (!(error instanceof ImpossibleRound)) throw error;
      setRefusal(error.message);
    }
  }

  if (removing) {
    return (
      <Confirm
        title={t("pad.remove_title", { round })}
        text={t("pad.remove_help")}
        verb={t("pad.remove")}
        onConfirm={() => editPad(pad, (now) => edited(now), { signal })}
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
    <Dialog title={title} onClose={onClose} footer={footer} unsaved={draft !== first}>
      {correcting && (
        <Choice
          label={t(game.prompt)}
          value={side}
          choices={[...names.sides.entries()]}
          onChange={(side) => change({ [game.sideField]: side })}
        />
      )}
      <game.Fields draft={draft} change={change} names={names} form={form} />
    </Dialog>
  );
}

/** What the round would come to, and what that would do to the later ones. */
function Preview({ game, pad, index, names }: Props & { index: number }) {
  const count = async () => ({ ...(await fetchSheet(pad)), entry: pad.rounds[index] as Entry });
  const { value, error } = useAsync(count, [pad.changed, pad.rounds[index]]);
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
