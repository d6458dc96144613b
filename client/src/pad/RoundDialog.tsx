import { useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { t } from "../i18n";
import { Confirm, Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { useSingleAttempt } from "../ui/Toast";
import { useAnswer } from "../ui/useAnswer";
import { padGame } from "./games";
import { type Cast, type Entry, keep, type Pad, score, withRound } from "./pads";
import { RoundLine } from "./RoundLine";

interface Props {
  pad: Pad;
  cast: Cast;
  /** Of the round: one past the last for a new one. */
  index: number;
  draft: Partial<Entry>;
  onClose(): void;
}

export function RoundDialog({ pad, cast, index, draft: first, onClose }: Props) {
  const game = padGame(pad.game);
  const [draft, setDraft] = useState(first);
  const [objection, object] = useState<string | null>(null);
  const [removing, setRemoving] = useState(false);
  const [run, busy] = useSingleAttempt();
  const entry = game.isComplete(draft) ? (draft as Entry) : null;
  const side = draft[game.sideField as keyof Entry] as unknown as number;
  const correcting = index < pad.rounds.length;
  const round = index + 1;

  function change(some: object) {
    setDraft((old) => ({ ...old, ...some }));
    object(null);
  }
  // A number is impossible on its way to being typed, so only saving is refused.
  async function save(entry: Entry) {
    const changed = withRound(pad, index, entry);
    const { fault, lines } = await score(changed);
    if (fault && lines.length === index) return object(new Refusal(fault).message);
    keep(changed);
    onClose();
  }

  if (removing) {
    return (
      <Confirm
        title={t("pad.remove_title", { round })}
        text={t("pad.remove_help")}
        verb={t("pad.remove")}
        onConfirm={async () => keep(withRound(pad, index))}
        onClose={onClose}
      />
    );
  }
  const footer = (
    <div class="pad-foot">
      <div class="pad-preview" role="status">
        {objection ? (
          <strong>{objection}</strong>
        ) : (
          entry && <Preview pad={withRound(pad, index, entry)} index={index} cast={cast} />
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
          // Or Enter after a typed number would press Close.
          autofocus
          aria-disabled={busy || !entry}
          onClick={() => entry && run(() => save(entry))}
        >
          {t("ui.save")}
        </button>
      </div>
    </div>
  );
  const title = correcting ? t("pad.correct", { round }) : (cast.sides[side] ?? "");
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {correcting && (
        <Choice
          label={t(game.ask)}
          value={side}
          choices={[...cast.sides.entries()]}
          onChange={(side) => change({ [game.sideField]: side })}
        />
      )}
      <game.Fields draft={draft} change={change} cast={cast} />
    </Dialog>
  );
}

/** What the round would come to, and what that would do to the later ones. */
function Preview({ pad, index, cast }: Pick<Props, "pad" | "index" | "cast">) {
  const count = async () => ({ ...(await score(pad)), entry: pad.rounds[index] as Entry });
  const { value, error } = useAnswer(count, pad);
  if (!value?.lines[index] || error) return null;
  const { entry, lines, fault } = value;
  return (
    <>
      <RoundLine entry={entry} line={lines[index]} cast={cast} />
      {fault && (
        <strong>
          {t("pad.later_fault", { round: lines.length + 1, cause: new Refusal(fault).message })}
        </strong>
      )}
    </>
  );
}
