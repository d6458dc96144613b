import { t } from "../i18n";
import { seatNames, shownName } from "../names";
import type { InfoProps } from "../people/roles";
import type { Action, ClaimInfo } from "../wire";
import { ActionButton, Notice } from "./Notice";

type Props = InfoProps & { claim: ClaimInfo };

/** A request for a seat: how the reader's own stands, or one for the reader to answer. */
export function ClaimNotice(props: Props) {
  return props.claim.member === props.info.member ? <Own {...props} /> : <Question {...props} />;
}

function Own({ info, claim: { state, seat } }: Props) {
  const open = state === "waiting" || state === "too_soon" || state === "nobody";
  const stuck = state === "too_soon" || state === "nobody" || state === "unanswered";
  const tip = stuck && info.seats[seat]?.name ? ` ${t("claim.use_link")}` : "";
  const label = t(open ? "ui.cancel" : "ui.close");
  return (
    <Notice text={t(`claim.${state}`) + tip}>
      <ActionButton info={info} action={{ type: "claim", seat: null }} label={label} plain />
    </Notice>
  );
}

function Question({ info, claim: { member, name, seat } }: Props) {
  const whose = seat === info.seat ? "own" : info.seats[seat]?.name ? "person" : "bot";
  const mayGive = info.offers.approve.includes(member);
  const params = { name: shownName(name ?? ""), holder: seatNames(info.seats)[seat] ?? "" };
  const answer = (approve: boolean): Action => ({ type: "decide", member, approve });
  return (
    <Notice text={t(mayGive ? `claim.for_${whose}` : "claim.not_yet", params)}>
      {mayGive && <ActionButton info={info} action={answer(true)} label={t("claim.approve")} />}
      <ActionButton info={info} action={answer(false)} label={t("claim.refuse")} plain />
    </Notice>
  );
}
