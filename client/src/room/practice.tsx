import { useState } from "preact/hooks";
import { sendAction } from "../api/calls";
import type { LiveTable } from "../api/LiveTable";
import { hasPart } from "../api/setup";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { act } from "../people/roles";
import { getAllCards, getHint } from "../study/calls";
import { LAST, openStudy } from "../study/links";
import { Confirm } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { toast, useSingleAttempt } from "../ui/Toast";
import type { Frame, TableHint, TableInfo } from "../wire";
import { type DialogProps, useOpenWhile } from "./dialogs";

interface ShownHint extends TableHint {
  words: typeof import("../study/words");
  /** Whether it was this hint that marked the match as assisted. */
  marked: boolean;
}

/** The buttons for a hint and an undo, and the hint for as long as its position lasts. */
export function usePractice(live: LiveTable, info: TableInfo, shown: Frame | null) {
  const [hint, setHint] = useState<ShownHint>();
  const [run] = useSingleAttempt();
  const ply = useObserved(live.latest)?.ply;
  const mayUndo = useObserved(live.mayUndo);
  const inTurn = !!shown && shown.ply === ply && shown.view.legal_moves.length > 0;
  const current = hint && hint.ply === ply ? hint : undefined;

  async function fetchHint() {
    const [reply, words] = await Promise.all([getHint(info.id), import("../study/words")]);
    setHint({ ...reply, words, marked: !info.assisted });
  }

  function toggleHint() {
    if (current) setHint(undefined);
    else if (inTurn) run(fetchHint);
    else toast(t("practice.wait"));
  }

  const undo = () => act(info, { type: "undo" });
  return {
    advice: current && { move: current.move, text: <HintText {...current} /> },
    buttons: info.offers.deal_again && (
      <>
        <IconButton icon="undo" label={t("practice.undo")} disabled={!mayUndo} onClick={undo} />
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

function HintText({ move, reason, words, marked }: ShownHint) {
  return (
    <>
      <b>{words.moveText("hint", move)}</b> {words.remarkText(reason)}{" "}
      {marked && <span class="hint-aside">{t("practice.marked")}</span>}
    </>
  );
}

type AgainProps = Pick<DialogProps, "info" | "close"> & { round?: number };

export function DealAgainDialog({ info, close, round }: AgainProps) {
  useOpenWhile(info.offers.deal_again, close);
  return (
    <Confirm
      title={t("practice.again")}
      text={t("practice.again_text")}
      verb={t("practice.again_verb")}
      onConfirm={() => sendAction(info.id, { type: "deal_again", round })}
      onClose={close}
    />
  );
}

export function AllCardsDialog({ info, close }: DialogProps) {
  useOpenWhile(info.offers.deal_again, close);
  const show = async () =>
    openStudy(await getAllCards(info.id), { round: LAST, stop: LAST, open: true }, info.id);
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
