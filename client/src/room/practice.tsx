import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type OpenTable, sendAction } from "../api/backend";
import type { LiveTable } from "../api/LiveTable";
import { hasPart } from "../api/setup";
import { t } from "../i18n";
import { seatNames } from "../names";
import { useObserved } from "../observable";
import { act } from "../people/roles";
import { LAST, openStudy } from "../study/links";
import { Confirm, Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { toast, useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import type { Frame } from "../wire";
import { type DialogProps, useOpenWhile } from "./dialogs";

const loadCoaching = () => import("../study/coaching");

/** The buttons for a hint and an undo, and the hint for as long as its position lasts. */
export function usePractice(
  live: LiveTable,
  info: OpenTable,
  shown: Frame | null,
  open: DialogProps["open"],
) {
  const [hint, setHint] = useState<{ ply: number; move: string; text: ComponentChildren }>();
  const [run] = useSingleAttempt();
  const ply = useObserved(live.latest)?.ply;
  const undoable = useObserved(live.undoable);
  const inTurn =
    info.seat !== null && !!shown && shown.ply === ply && shown.view.legal_moves.length > 0;
  const current = hint && hint.ply === ply && info.seat !== null ? hint : undefined;

  async function fetchHint() {
    const [reply, { HintText }] = await Promise.all([
      info.backend.call("hint", { table_id: info.id }),
      loadCoaching(),
    ]);
    const text = <HintText game={info.game} hint={reply} marked={!info.assisted} />;
    setHint({ ply: reply.ply, move: reply.move, text });
  }

  function toggleHint() {
    if (current) setHint(undefined);
    else if (inTurn) run(fetchHint);
    else toast(t("practice.wait"));
  }

  const undo = () =>
    info.one_device
      ? open((props) => <UndoDialog {...props} seats={undoable} />)
      : act(info, { type: "undo" });
  return {
    advice: current,
    buttons: info.offers.hint && (
      <>
        <IconButton
          icon="undo"
          label={t("practice.undo")}
          disabled={undoable.length === 0}
          onClick={undo}
        />
        {hasPart(info.game, "hints") && (
          <IconButton
            icon="bulb"
            label={t("practice.hint")}
            pressed={!!current}
            onClick={toggleHint}
          />
        )}
      </>
    ),
  };
}

/** Where players share the device, they agree on a take-back among themselves. */
function UndoDialog({ info, close, seats }: DialogProps & { seats: number[] }) {
  const [run, busy] = useSingleAttempt();
  const undo = (seat: number) => run(() => sendAction(info, { type: "undo", seat }).then(close));
  return (
    <Dialog title={t("practice.undo")} onClose={close}>
      <p>
        {t("assist.all_agree")} {t("assist.question")}
      </p>
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={() => undo(seat)}
        >
          {t("assist.undo_for", { name: seatNames(info.seats)[seat] ?? "" })}
        </button>
      ))}
    </Dialog>
  );
}

/** The ranks that the player has not seen. It asks first, if that marks the match as assisted. */
export function UnseenDialog({ info, close, ply }: DialogProps & { ply?: number }) {
  const [agreed, setAgreed] = useState(info.assisted);
  useOpenWhile(info.offers.deal_again, close);
  return (
    <Dialog title={t("unseen.title")} onClose={close}>
      {agreed ? (
        <UnseenNow info={info} ply={ply} />
      ) : (
        <>
          <p>{t("unseen.text")}</p>
          <button type="button" class="button primary" onClick={() => setAgreed(true)}>
            {t("unseen.verb")}
          </button>
        </>
      )}
    </Dialog>
  );
}

function UnseenNow({ info, ply }: { info: OpenTable; ply?: number }) {
  const count = () => info.backend.call("unseen", { table_id: info.id });
  const { value, error } = useAsync(() => Promise.all([count(), loadCoaching()]), ply);
  if (error) return <p role="alert">{error.message}</p>;
  if (!value) return null;
  const [counts, { UnseenRanks }] = value;
  return <UnseenRanks rules={info.rules} counts={counts} />;
}

type AgainProps = Pick<DialogProps, "info" | "close"> & { round?: number };

export function DealAgainDialog({ info, close, round }: AgainProps) {
  useOpenWhile(info.offers.deal_again, close);
  return (
    <Confirm
      title={t("practice.again")}
      text={t("practice.again_text")}
      verb={t("practice.again_verb")}
      onConfirm={() => sendAction(info, { type: "deal_again", round })}
      onClose={close}
    />
  );
}

export function AllCardsDialog({ info, close }: DialogProps) {
  useOpenWhile(info.offers.deal_again, close);
  const show = async () =>
    openStudy(
      await info.backend.call("study", { table_id: info.id }),
      { round: LAST, stop: LAST, open: true },
      info.id,
    );
  return (
    <Confirm
      title={t("practice.peek")}
      text={t("practice.peek_text")}
      verb={t("practice.peek_verb")}
      onConfirm={show}
      onClose={close}
    />
  );
}
