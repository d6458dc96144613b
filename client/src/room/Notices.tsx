import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LiveTable } from "../api/LiveTable";
import { t } from "../i18n";
import { seatNames } from "../names";
import { useObserved } from "../observable";
import { IconButton } from "../ui/Icon";
import type { Action, ChatLine } from "../wire";
import { Line } from "./ChatDialog";
import type { DialogProps } from "./dialogs";
import { type AtTable, act, seatOfMember } from "./roles";

type Props = Omit<DialogProps, "close"> & { live: LiveTable; lines: ChatLine[] };

/** What the table must tell or ask of the reader. It floats, so that no card moves for it (T1). */
export function Notices({ live, info, open, lines }: Props) {
  const trouble = useObserved(live.trouble);
  const turn = useObserved(live.latest)?.view.turn ?? null;
  const playing = info.status === "playing";
  return (
    <div class="notices" aria-live="polite">
      {trouble ? (
        <Notice urgent text={trouble === "lost" ? t("link.lost") : trouble.message} />
      ) : (
        <>
          {info.removed && <Notice text={t("notice.removed")} />}
          <Claims info={info} />
          {playing && <Holdups info={info} turn={turn} />}
          {playing && <Watching info={info} open={open} />}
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
      {props.children}
    </div>
  );
}

function Do({ info, action, label, plain }: AtTable & DoProps) {
  return (
    <button
      type="button"
      class={plain ? "button" : "button primary"}
      onClick={() => act(info, action)}
    >
      {label}
    </button>
  );
}

interface DoProps {
  action: Action;
  label: string;
  plain?: boolean;
}

function Claims({ info }: AtTable) {
  const names = seatNames(info.seats);
  return (
    <>
      {info.watchers.map(({ member, name, claim, may_decide }) => {
        if (claim === null) return null;
        if (member === info.member) {
          const withdraw: Action = { type: "claim", seat: null, name };
          return (
            <Notice key={member} text={t("notice.claim_waits")}>
              <Do info={info} action={withdraw} label={t("ui.cancel")} plain />
            </Notice>
          );
        }
        if (!may_decide) return null;
        const holder = names[claim] ?? "";
        const whose = claim === info.seat ? "own" : info.seats[claim]?.name ? "person" : "bot";
        const answer = (approve: boolean): Action => ({ type: "decide", member, approve });
        return (
          <Notice key={member} text={t(`notice.claim_${whose}`, { name, holder })}>
            <Do info={info} action={answer(false)} label={t("notice.refuse")} plain />
            <Do info={info} action={answer(true)} label={t("notice.approve")} />
          </Notice>
        );
      })}
    </>
  );
}

/** The ways on, when a player's table would otherwise stand still or run without them. */
function Holdups({ info, turn }: AtTable & { turn: number | null }) {
  if (info.seat === null) return null;
  if (info.only_bots_left) {
    return (
      <Notice text={t("notice.only_bots")}>
        <Do info={info} action={{ type: "finish" }} label={t("notice.finish")} />
      </Notice>
    );
  }
  if (info.seats[info.seat]?.bot) {
    return (
      <Notice text={t("notice.stood_in")}>
        <Do info={info} action={{ type: "take_back" }} label={t("notice.take_back")} />
      </Notice>
    );
  }
  const mover = turn === null || turn === info.seat ? undefined : info.seats[turn];
  if (turn === null || !mover || mover.present || mover.bot || info.paused) return null;
  return (
    <Notice text={t("notice.away", { name: seatNames(info.seats)[turn] ?? "" })}>
      <Do info={info} action={{ type: "stand_in", seat: turn }} label={t("people.stand_in")} />
    </Notice>
  );
}

function Watching({ info, open }: Omit<DialogProps, "close">) {
  const [dismissed, setDismissed] = useState(false);
  const asking = info.watchers.some((each) => each.member === info.member && each.claim !== null);
  if (dismissed || asking || info.seat !== null || info.removed) return null;
  return (
    <Notice text={t("notice.watching")}>
      {!info.assisted && (
        <button type="button" class="button" onClick={() => open("people")}>
          {t("notice.want_seat")}
        </button>
      )}
      <IconButton icon="close" label={t("ui.close")} onClick={() => setDismissed(true)} />
    </Notice>
  );
}
