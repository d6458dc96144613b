/** What a practice table shows of the coach. It is loaded when help is first asked for. */

import { useState } from "preact/hooks";
import { cardSign, isCard, printed, RANKS } from "../cards/notation";
import { hasWords, type Key, language, t } from "../i18n";
import type { Rules } from "../options/rules";
import { classes } from "../table/classes";
import { Dialog } from "../ui/Dialog";
import type { Alternative, TableHint } from "../wire";
import { moveText, remarksText } from "./words";
import "./coaching.css";

interface HintProps {
  game: string;
  hint: TableHint;
  /** Whether it was this hint that marked the match as assisted. */
  marked: boolean;
}

export function HintText({ game, hint, marked }: HintProps) {
  const { move, reason, caution, alternatives } = hint;
  return (
    <>
      <b>{moveText("hint", move)}</b> {remarksText(reason, caution)}{" "}
      {marked && <span class="hint-aside">{t("practice.marked")}</span>}{" "}
      {alternatives.length > 1 && <WhyNot game={game} alternatives={alternatives} />}
    </>
  );
}

/** A button in a line of text, which opens the list of all the moves. */
export function WhyNot({ game, alternatives }: { game: string; alternatives: Alternative[] }) {
  const [comparing, setComparing] = useState(false);
  return (
    <>
      <button type="button" class="why-not" onClick={() => setComparing(true)}>
        {t("compare.title")}
      </button>
      {comparing && (
        <Dialog title={t("compare.title")} onClose={() => setComparing(false)}>
          <Alternatives game={game} alternatives={alternatives} />
        </Dialog>
      )}
    </>
  );
}

export const moveName = (move: string) =>
  isCard(move) ? cardSign(move) : t(`compare.move.${move}` as Key);

export function Alternatives({
  game,
  alternatives,
}: {
  game: string;
  alternatives: Alternative[];
}) {
  return (
    <>
      <ol class="alternatives">
        {alternatives.map((each) => (
          <AlternativeLine key={each.move} {...each} />
        ))}
      </ol>
      <p class="soft">
        {t(`compare.values.${game}` as Key)} {t("compare.method")}
      </p>
    </>
  );
}

function AlternativeLine({ move, value, standing, fault, reason, caution }: Alternative) {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const merit = remarksText(reason, caution);
  const instead = merit && standing !== "best" ? t("compare.instead", { reason: merit }) : merit;
  return (
    <li class={standing}>
      <b>{moveName(move)}</b>
      <data value={value}>
        {value.toLocaleString(language.get(), { ...digits, signDisplay: "exceptZero" })}
      </data>
      <p>
        <b>{t(`compare.${standing}`)}</b> {remarksText(fault) || instead || t("compare.no_reason")}
      </p>
    </li>
  );
}

export function UnseenRanks({ counts, rules }: { counts: number[]; rules: Rules }) {
  const inForce = Object.keys(rules).filter((option) => rules[option]);
  const notes = inForce.map((option) => `unseen.with.${option}`).filter(hasWords);
  return (
    <>
      <dl class="unseen-ranks">
        {RANKS.map((rank, place) => (
          <div key={rank} class={classes({ gone: !counts[place] })}>
            <dt>{printed(rank)}</dt>
            <dd>×{counts[place]}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">{[t("unseen.help"), ...notes.map((key) => t(key))].join(" ")}</p>
    </>
  );
}
