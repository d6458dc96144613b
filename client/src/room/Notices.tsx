import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LiveTable } from "../api/LiveTable";
import { t } from "../i18n";
import { seatNames } from "../names";
import { useObserved } from "../observable";
import { act, type InfoProps, seatOfMember } from "../people/roles";
import type { PromptNotice } from "../table/props";
import { IconButton } from "../ui/Icon";
import type { Action, ChatLine, Frame } from "../wire";
import { Line } from "./ChatDialog";
import type { DialogProps } from "./dialogs";
import { PeopleDialog } from "./PeopleDialog";

const WATCHING_SHOWN = 15_000; // ms; it lies over the score, and the bar has the same button

interface Props extends Omit<DialogProps, "close"> {
  live: LiveTable;
  /** The frame on screen, which may be behind the latest. */
  shown: Frame | null;
  notice: PromptNotice | null;
  lines: ChatLine[];
}

/** What the table must tell or ask of the reader. It floats, so that no card moves for it (T1). */
export function Notices({ live, info, open, shown, notice, lines }: Props) {
  const failure = useObserved(live.failure);
  const playing = info.status === "playing";
  return (
    <div class="notices" aria-live="polite">
      {failure ? (
        <Notice urgent text={failure === "lost" ? t("link.lost") : failure.message} />
      ) : (
        <>
          {info.removed && <Notice text={t("notice.removed")} />}
          <Claims info={info} />
          <SkipToResult live={live} info={info} shown={shown} />
          {notice && <StandInNotice {...notice} />}
          {playing && info.seat === null && <Watching info={info} open={open} />}
        </>
      )}
      {lines
        .filter(({ member }) => member !== info.member)
        .slice(-3)
        .map((line) => {
          const inBubble = info.status !== "lobby" && seatOfMember(info, line.member) >= 0;
          return (
            <div key={line.id} class={inBubble ? "unseen" : "notice notice-chat paper"}>
              <Line info={info} line={line} />
            </div>
          );
        })}
    </div>
  );
}

function Notice(props: { text: string; urgent?: boolean; children?: ComponentChildren }) {
  return (
    <div class={props.urgent ? "notice notice-urgent paper" : "notice paper"}>
      <p>{props.text}</p>
      {props.children && <div class="button-row">{props.children}</div>}
    </div>
  );
}

type ActionProps = InfoProps & { action: Action; label: string; plain?: boolean };

function ActionButton({ info, action, label, plain }: ActionProps) {
  const className = plain ? "button" : "button primary";
  return (
    <button type="button" class={className} onClick={() => act(info, action)}>
      {label}
    </button>
  );
}

function Claims({ info }: InfoProps) {
  const names = seatNames(info.seats);
  return (
    <>
      {info.watchers.map(({ member, name, claim, may_decide }) => {
        if (claim === null) return null;
        if (member === info.member) {
          const withdraw: Action = { type: "claim", seat: null, name };
          return (
            <Notice key={member} text={t("notice.claim_waits")}>
              <ActionButton info={info} action={withdraw} label={t("ui.cancel")} plain />
            </Notice>
          );
        }
        if (!may_decide) return null;
        const holder = names[claim] ?? "";
        const whose = claim === info.seat ? "own" : info.seats[claim]?.name ? "person" : "bot";
        const answer = (approve: boolean): Action => ({ type: "decide", member, approve });
        return (
          <Notice key={member} text={t(`notice.claim_${whose}`, { name, holder })}>
            <ActionButton info={info} action={answer(false)} label={t("notice.refuse")} plain />
            <ActionButton info={info} action={answer(true)} label={t("notice.approve")} />
          </Notice>
        );
      })}
    </>
  );
}

/** Offers to skip the rounds that only bots are in, whether played yet or not (S5). */
function SkipToResult({ live, info, shown }: Pick<Props, "live" | "info" | "shown">) {
  const [taken, setTaken] = useState(false);
  const unplayed = info.only_bots_left && info.seat !== null;
  const roundsUnseen = shown ? (live.latest.get()?.view.round ?? 0) - shown.view.round : 0;
  const unseen = info.status === "over" && !info.ended_early && roundsUnseen > 1;
  if (taken || !(unplayed || unseen)) return null;
  async function skip() {
    if (unplayed && !(await act(info, { type: "finish" }))) return;
    setTaken(true);
    live.skipAhead();
  }
  return (
    <Notice text={t(unplayed ? "notice.only_bots" : "notice.decided")}>
      <button type="button" class="button primary" onClick={skip}>
        {t("notice.finish")}
      </button>
    </Notice>
  );
}

/** The style sheet hides this while the table's prompt shows the same notice. */
function StandInNotice({ text, label, onClick }: PromptNotice) {
  return (
    <div class="notice notice-stand-in paper">
      <p>{text}</p>
      <button type="button" class="button primary" onClick={onClick}>
        {label}
      </button>
    </div>
  );
}

function Watching({ info, open }: Omit<DialogProps, "close">) {
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDismissed(true), WATCHING_SHOWN);
    return () => clearTimeout(timer);
  }, []);
  const asking = info.watchers.some((each) => each.member === info.member && each.claim !== null);
  if (dismissed || asking || info.removed) return null;
  return (
    <Notice text={t("notice.watching")}>
      {!info.assisted && (
        <button type="button" class="button" onClick={() => open(PeopleDialog)}>
          {t("people.ask_seat")}
        </button>
      )}
      <IconButton icon="close" label={t("ui.close")} onClick={() => setDismissed(true)} />
    </Notice>
  );
}
