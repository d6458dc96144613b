import { useEffect, useState } from "preact/hooks";
import { cardName } from "../cards/notation";
import { t } from "../i18n";
import { botLabel } from "../names";
import type { SeatInfo } from "../wire";
import { classes } from "./classes";
import type { GameTable, Layout } from "./game";
import { boxStyle, middle } from "./geometry";
import { Portrait } from "./Portrait";
import { holdsTrick, shownTrick } from "./playback";
import type { TableProps } from "./props";

interface Props extends Pick<TableProps, "info" | "deadline" | "bubbles" | "openHands"> {
  game: GameTable;
  layout: Layout;
}

const URGENT = 5; // seconds left

function Clock({ deadline }: { deadline: number }) {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), 250);
    return () => clearInterval(timer);
  }, []);
  const count = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  return (
    <span
      class={classes("chip clock", { urgent: count <= URGENT })}
      role="timer"
      aria-label={t("table.seconds_left", { count })}
    >
      {count} s
    </span>
  );
}

type StatusProps = {
  occupant: SeatInfo;
  out: boolean;
  own: boolean;
  away: boolean;
};

/** The line under a name. A small robot says "bot", which leaves room for the level. */
function SeatStatus({ occupant, out, own, away }: StatusProps) {
  const label = botLabel(occupant);
  if (out) return <small>{t("table.out")}</small>;
  if (label === null) return <small>{own ? t("table.you") : away && t("table.away")}</small>;
  if (occupant.name !== null) return <small>{label}</small>;
  return (
    <small role="img" aria-label={label} title={label}>
      <svg class="robot" viewBox="0 0 12 12" aria-hidden="true">
        <path d="M5 0h2v3h4v8H1V3h4zM3 5v2h2V5zM7 5v2h2V5zM4 8v1h4V8z" />
      </svg>
      {t(`level.${occupant.bot}`)}
    </small>
  );
}

function Plate({ seat, occupant, ...props }: Props & { seat: number; occupant: SeatInfo }) {
  const { game, layout, info, deadline, bubbles, openHands } = props;
  const { scene, seating, zones, name } = layout;
  const { view } = scene;
  const [trick] = shownTrick(scene);
  const played = game.plays(trick).find((play) => play.seat === seat);
  const { plate, plateStyle } = seating.place(seat);
  const states = {
    turn: scene.phase === "open" && view.turn === seat && info.status === "playing",
    taker: holdsTrick(scene) && trick.winner === seat,
    out: !game.isDealtIn(view, seat),
    away: occupant.name !== null && !occupant.present && seat !== view.seat && !info.gathering,
    own: seat === view.seat,
  };

  const spoken = [
    states.turn && t("table.in_turn"),
    played && t("table.has_played", { card: cardName(played.card) }),
    played && trick.winner === seat && t("table.is_winning"),
    openHands?.[seat]?.map(cardName).join(", "),
  ];
  // A bubble opens towards the middle of the cloth, and so stays clear of the prompt.
  const centre = middle(zones.cloth);
  const opens = {
    right: seating.kind === "ring" && middle(plate).x > centre.x + 1,
    low: plate.y > centre.y,
  };
  return (
    <li class={classes("seat", plateStyle, states)} style={boxStyle(plate)} data-seat={seat}>
      <div class="plate">
        <Portrait occupant={occupant} name={name(seat)} seat={seat} />
        <span class="who">
          <bdi class="name" style={{ "--letters": [...name(seat)].length }}>
            {name(seat)}
          </bdi>
          <SeatStatus occupant={occupant} out={states.out} own={states.own} away={states.away} />
        </span>
        <span class="chips">
          {states.turn && deadline != null && !info.paused && <Clock deadline={deadline} />}
          {/* The dealer's chip is left out where an open hand would lie under it. */}
          {view.dealer === seat && !openHands && (
            <span
              class="chip dealer"
              role="img"
              aria-label={t("table.dealer")}
              title={t("table.dealer")}
            >
              {seating.kind === "ring" ? t("table.dealer") : t("table.dealer_mark")}
            </span>
          )}
        </span>
        <game.SeatDetails view={view} seat={seat} />
        <span class="unseen">{spoken.filter(Boolean).join(" ")}</span>
      </div>
      {bubbles?.[seat] && (
        <div class={classes("bubble", opens)}>
          <span>{bubbles[seat]}</span>
        </div>
      )}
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
