import { cardName, rankName } from "../../cards/notation";
import { t } from "../../i18n";
import { RING_HEIGHT, ring } from "../../table/seating";
import type { ShownRistiklappiView } from "../../wire";
import type { Game } from "../game";
import { ClothLabels, ScoreNote, SeatDetails } from "./Board";
import { cards, plays } from "./cards";
import { moments } from "./moments";
import { headline, Standings, Summary, scorer } from "./Summary";
import { pairName, teamOf } from "./teams";
import "./table.css";

const isOurs = ({ seat }: ShownRistiklappiView, team: number) =>
  seat === null || teamOf(seat) === team;

export const ristiklappi: Game<ShownRistiklappiView> = {
  cover: () => ["AC", "KS", "QH"],
  loadPad: () => import("./pad"),
  clothHeight: () => RING_HEIGHT,
  seating: ({ view }, zones) => ring(zones, 4, view.seat ?? 0, false),
  cards,
  plays,
  cardsUsed: ({ tricks, trick }, seat) =>
    [...tricks, trick].filter(
      (each) => !each.from_stock.includes(seat) && plays(each).some((play) => play.seat === seat),
    ).length,
  isDealtIn: () => true,
  stockMove: ({ rules }) => (rules.blind ? "stock" : undefined),
  sweepsTricks: true,
  holdsOn: ({ type }) => type === "turned_up",

  guidance({ trick, legal_moves, seat }) {
    const [led] = trick.cards;
    const stock = legal_moves.includes("stock");
    if (!led) return t(stock ? "ristiklappi.lead_or_stock" : "ristiklappi.lead");
    const holder = teamOf(trick.winner) === teamOf(seat ?? 0) ? "partner" : "opponent";
    const match = t(`ristiklappi.${holder}_winning`, { rank: rankName(led) });
    return stock ? `${match} ${t("ristiklappi.or_stock")}` : match;
  },

  describe(event, view, name) {
    switch (event.type) {
      case "dirtied":
      case "cleaned":
        return t(`ristiklappi.${event.type}`, { names: pairName(event.team, name) });
      case "turned_up": {
        const params = { name: name(event.seat), card: cardName(event.card) };
        return `${t("ristiklappi.turned_up", params)} ${t(`error.${event.reason}`)}`;
      }
      case "round_ended":
        return headline(view, name);
    }
  },

  sound(event, view) {
    const team = scorer(view);
    if (event.type === "turned_up" || event.type === "dirtied") return "knock";
    if (event.type === "cleaned") return "good";
    if (event.type !== "round_ended" || team === undefined) return undefined;
    return isOurs(view, team) ? "good" : "bad";
  },

  moments,
  ranking: ({ scores }) =>
    [0, 1]
      .map((team): [number[], number] => [[team, team + 2], scores[team] ?? 0])
      .sort(([, a], [, b]) => b - a),

  ScoreNote,
  ClothLabels,
  SeatDetails,
  Summary,
  Standings,
};
