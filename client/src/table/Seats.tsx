import { useEffect, useState } from "preact/hooks";
import { cardName } from "../cards/notation";
import { t } from "../i18n";
import { botLabel } from "../names";
import type { SeatInfo } from "../wire";
import type { GameTable, Setting } from "./game";
import { middle, placed } from "./geometry";
import type { TableProps } from "./props";
import { holdsTrick, shownTrick } from "./sprites";

interface Props extends Pick<TableProps, "info" | "deadline" | "bubbles" | "openHands"> {
  game: GameTable;
  setting: Setting;
}

const URGENT = 5;

function Clock({ deadline }: { deadline: number }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 250);
    return () => clearInterval(timer);
  }, []);
  const count = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  return (
    <span
      class={`chip clock ${count <= URGENT ? "urgent" : ""}`}
      role="timer"
      aria-label={t("table.seconds_left", { count })}
    >
      {count} s
    </span>
  );
}

const isAway = ({ name, present }: SeatInfo) => name !== null && !present;

function standing(occupant: SeatInfo, out: boolean, own: boolean): string | null {
  if (out) return t("table.out");
  return botLabel(occupant) ?? (own ? t("table.you") : isAway(occupant) ? t("table.away") : null);
}

function Plate({ seat, occupant, ...props }: Props & { seat: number; occupant: SeatInfo }) {
  const { game, setting, info, deadline, bubbles, openHands } = props;
  const { scene, seating, zones, name } = setting;
  const { view } = scene;
  const [trick] = shownTrick(scene);
  const played = game.plays(trick).find((play) => play.seat === seat);
  const { plate } = seating.place(seat);
  const states = {
    turn: scene.phase === "open" && view.turn === seat && info.status === "playing",
    taker: holdsTrick(scene) && trick.winner === seat,
    out: !game.isIn(view, seat),
    away: isAway(occupant) && seat !== view.seat,
    own: seat === view.seat,
  };
  const classes = Object.entries(states).flatMap(([state, holds]) => (holds ? [state] : []));
  const spoken = [
    states.turn && t("table.in_turn"),
    played && t("table.has_played", { card: cardName(played.card) }),
    played && trick.winner === seat && t("table.is_winning"),
    openHands?.[seat]?.map(cardName).join(", "),
  ];
  const side = middle(plate).x > middle(zones.cloth).x + 1 ? "right" : "left";
  return (
    <li class={`seat ${classes.join(" ")}`} style={placed(plate)} data-seat={seat}>
      <div class="plate">
        <span class="who">
          <bdi class="name">{name(seat)}</bdi>
          <small>{standing(occupant, states.out, states.own)}</small>
        </span>
        <span class="chips">
          {states.turn && deadline != null && !info.paused && <Clock deadline={deadline} />}
          {view.dealer === seat && (
            <span
              class="chip dealer"
              role="img"
              aria-label={t("table.dealer")}
              title={t("table.dealer")}
            >
              {t("table.dealer")[0]}
            </span>
          )}
        </span>
        <game.SeatFacts view={view} seat={seat} />
        <span class="unseen">{spoken.filter(Boolean).join(" ")}</span>
      </div>
      {bubbles?.[seat] && <div class={`bubble ${side}`}>{bubbles[seat]}</div>}
    </li>
  );
}

/** A plate for each player: who they are, and whether the table waits for them. */
export function Seats(props: Props) {
  return (
    <ul class="seats" aria-label={t("table.players")}>
      {props.info.seats.map((occupant, seat) => (
        <Plate key={seat} {...props} seat={seat} occupant={occupant} />
      ))}
    </ul>
  );
}
