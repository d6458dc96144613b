import "./roster.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { sendAction } from "../api/backend";
import { Changing } from "../Changing";
import { t } from "../i18n";
import { botLabel, seatNames } from "../names";
import { Portrait } from "../table/Portrait";
import { Confirm, Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import type { SeatInfo, WatcherInfo } from "../wire";
import { act, type InfoProps, isEmpty } from "./roles";

interface Props extends InfoProps {
  /** Buttons for a seat's row. */
  controls: (seat: number, name: string) => ComponentChildren;
}

/** Who sits where, by team if the game has teams, and who watches. */
export function Roster({ info, controls }: Props) {
  const names = seatNames(info.seats);
  const { sides } = info.plan;
  const teams = sides.length < info.seats.length;
  return (
    <div class="roster">
      {(teams ? sides : [sides.flat()]).map((side, team) => (
        <div key={team}>
          {teams && <h3>{t("people.team", { number: team + 1 })}</h3>}
          <ul>
            {side.map((seat) => (
              <Row
                key={seat}
                seat={seat}
                info={info}
                who={info.seats[seat] as SeatInfo}
                name={names[seat] ?? ""}
              >
                {controls(seat, names[seat] ?? "")}
              </Row>
            ))}
          </ul>
        </div>
      ))}
      <Seatless info={info} title={t("people.watchers")} people={info.watchers} />
      <Seatless info={info} title={t("people.left")} people={info.left} />
      {info.backend.can.share && <Closing info={info} />}
    </div>
  );
}

function Seatless({ info, title, people }: InfoProps & { title: string; people: WatcherInfo[] }) {
  const rows = people.map((each) => ({ ...each, bot: null, arrival: null, wins: 0 }));
  const names = seatNames(rows);
  if (rows.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul>
        {rows.map((each, place) => (
          <Row key={each.member} info={info} who={each} name={names[place] ?? ""} />
        ))}
      </ul>
    </div>
  );
}

/** The host's switch, or for the others whether the table is closed. */
function Closing({ info }: InfoProps) {
  const close = (closed: boolean) => act(info, { type: "close", closed });
  if (info.offers.close)
    return <Switch label={t("people.closed")} value={info.closed} onChange={close} />;
  const isTold = info.status === "lobby" && info.seat === null; // in place of the form for sitting
  return info.closed && !isTold ? <p class="caution">{t("error.no_newcomers")}</p> : null;
}

interface RowProps extends InfoProps {
  who: SeatInfo & { displaced?: boolean };
  name: string;
  seat?: number;
  children?: ComponentChildren;
}

function Row({ info, who, name, seat, children }: RowProps) {
  const { member } = who;
  const person = member !== null;
  const away = person && !who.present && member !== info.member;
  const absence = info.gathering ? "people.coming" : "people.away";
  const facts = [
    person && t(member === info.member ? "people.you" : away ? absence : "people.here"),
    person && member === info.host && t("people.host"),
    person && member !== info.host && member === info.acting_host && t("people.acting_host"),
    who.displaced && t("people.displaced"),
    botLabel(who),
    who.wins > 0 && t("people.wins", { count: who.wins }),
  ];
  const look = isEmpty(who) ? "empty" : away ? "away" : "here";
  return (
    <li class={`person person-${look}`}>
      <span class="person-mark" aria-hidden="true">
        {look !== "empty" && <Portrait occupant={who} name={name} seat={seat ?? 0} />}
      </span>
      <span class="person-name">
        <b translate={false}>{name}</b>
        <small>
          <Changing text={facts.filter(Boolean).join(" · ")} />
        </small>
      </span>
      <span class="person-controls">
        {person && info.offers.remove.includes(member) && (
          <RemoveButton key={member} info={info} member={member} name={name} />
        )}
        {children}
      </span>
    </li>
  );
}

function RemoveButton({ info, member, name }: InfoProps & { member: number; name: string }) {
  const [confirming, setConfirming] = useState(false);
  const [withChat, setWithChat] = useState(false);
  return (
    <>
      <IconButton
        icon="close"
        label={t("remove.title", { name })}
        onClick={() => setConfirming(true)}
      />
      {confirming && (
        <Confirm
          title={t("remove.title", { name })}
          text={t("remove.text")}
          verb={t("remove.verb")}
          onConfirm={() => sendAction(info, { type: "remove", member, with_chat: withChat })}
          onClose={() => setConfirming(false)}
        >
          <Switch label={t("remove.chat")} value={withChat} onChange={setWithChat} />
        </Confirm>
      )}
    </>
  );
}

type ClaimProps = InfoProps & { seat: number; onAsked?: () => void };

/** Lets someone without a seat ask for a bot's, or for their own from a new browser. */
export function ClaimButton({ info, seat, onAsked }: ClaimProps) {
  const [naming, setNaming] = useState(false);
  if (!info.offers.claim.includes(seat)) return null;
  const holder = info.seats[seat]?.name;

  async function claim(name?: string) {
    if (!(await act(info, { type: "claim", seat, name }))) return;
    setNaming(false);
    onAsked?.();
  }
  const hasName = info.watchers.some(({ member }) => member === info.member);
  const ask = () => (holder || hasName ? claim() : setNaming(true));
  return (
    <>
      <button type="button" class="button" onClick={ask}>
        {t(holder ? "people.its_me" : "people.ask_seat")}
      </button>
      {naming && (
        <Dialog title={t("people.ask_seat")} onClose={() => setNaming(false)}>
          <NameForm verb={t("people.ask_host")} onName={claim} />
        </Dialog>
      )}
    </>
  );
}
