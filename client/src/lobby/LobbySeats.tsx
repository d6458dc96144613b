import { useState } from "preact/hooks";
import { useGameSetup } from "../api/setup";
import { Changing } from "../Changing";
import { t } from "../i18n";
import { ClaimButton, Roster } from "../people/Roster";
import { act, type InfoProps, isEmpty } from "../people/roles";
import { IconButton } from "../ui/Icon";

export function LobbySeats({ info }: InfoProps) {
  const [tapped, setPicked] = useState<number | null>(null);
  const picked = tapped !== null && tapped in info.seats ? tapped : null;
  function pick(seat: number) {
    setPicked(picked === null ? seat : null);
    if (picked !== null && picked !== seat)
      act(info, { type: "swap_seats", seats: [picked, seat] });
  }
  const hostControls = (seat: number, name: string) => (
    <>
      {info.seats[seat]?.member === null && <BotChoice info={info} seat={seat} />}
      <IconButton
        icon="swap"
        label={t("lobby.move", { name, number: seat + 1 })}
        pressed={picked === seat}
        onClick={() => pick(seat)}
      />
    </>
  );
  // While a seat is free, a newcomer may claim only an absent person's, which may be their own.
  const guestControls = (seat: number) =>
    (!info.seats.some(isEmpty) || (info.seats[seat]?.name && !info.seats[seat].present)) && (
      <ClaimButton info={info} seat={seat} />
    );
  return (
    <section class="lobby-seats cloth panel stack" aria-labelledby="seats">
      <h2 id="seats">{t("lobby.seats")}</h2>
      <Roster info={info} controls={info.offers.start ? hostControls : guestControls} />
      {info.offers.start && (
        <p class="soft" role="status">
          <Changing text={t(picked === null ? "lobby.move_help" : "lobby.move_where")} />
        </p>
      )}
    </section>
  );
}

function BotChoice({ info, seat }: InfoProps & { seat: number }) {
  const bot = info.seats[seat]?.bot;
  return (
    <select
      aria-label={t("lobby.bot_for", { number: seat + 1 })}
      value={bot ?? ""}
      onChange={(event) =>
        act(info, { type: "set_bot", seat, level: event.currentTarget.value || null })
      }
    >
      <option key={!bot} value="">
        {t(bot ? "lobby.no_bot" : "lobby.add_bot")}
      </option>
      {useGameSetup(info.game).levels.map((level) => (
        <option key={level} value={level}>
          {t(`level.${level}`)}
        </option>
      ))}
    </select>
  );
}
