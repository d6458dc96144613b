import { rankName } from "../../cards/notation";
import { t } from "../../i18n";
import { shownTrick } from "../../table/playback";
import { RING_HEIGHT, ring } from "../../table/seating";
import type { ShownRassiView } from "../../wire";
import type { Game } from "../game";
import { ClothLabels, ScoreNote, SeatDetails } from "./Board";
import { cards, plays } from "./cards";
import { moments } from "./moments";
import { nextQuestion, swaps } from "./questions";
import { openHandsFit, ROW_HEIGHT, ringFits, rows } from "./rows";
import { comeback, headline, ranked, Standings, Summary } from "./Summary";
import "./table.css";

export const rassi: Game<ShownRassiView> = {
  cover: (variant) => [variant === "kurkku" ? "7C" : "X1", "AS", "2D"],
  seatsOption: "players",
  loadPad: () => import("./pad"),
  clothHeight: ({ rules }) => Math.max(RING_HEIGHT, rules.players * ROW_HEIGHT + 22),

  seating(scene, zones, open) {
    const { rules, seat, question } = scene.view;
    const { players } = rules;
    const seating = ring(zones, players, seat ?? 0, true);
    if (!ringFits(zones, players) || (open && !openHandsFit(seating, rules, seat ?? 0)))
      return rows(zones, rules, seat ?? players - 1, shownTrick(scene)[1]);
    // The stock is put aside once nobody can swap.
    return question ? seating : { ...seating, stock: { ...seating.stock, x: -seating.stock.w } };
  },

  cards,
  plays,
  cardsUsed: (view, seat) =>
    view.rules.cards * (swaps(view, seat) + 1) - (view.hand_sizes[seat] ?? 0),
  isDealtIn: ({ playing }, seat) => playing.includes(seat),
  question: nextQuestion,
  discard: ({ scene, seating }) =>
    scene.view.question ? { ...seating.stock, x: -seating.stock.w, angle: -50 } : undefined,

  guidance: ({ guidance, trick: { highest } }) =>
    t(`rassi.${guidance}`, { rank: highest ? rankName(highest) : "" }),

  describe(event, view, name) {
    if (event.type === "round_ended") return headline(view, name);
    if (event.type === "came_back") return comeback(view, event.seat, name);
    if (event.type !== "answered") return undefined;
    const params = { name: name(event.seat), question: t(`question.${event.question}`) };
    return t(event.swapped ? "rassi.swapped" : "rassi.kept", params);
  },

  sound(event, { previous, seat }) {
    if (event.type === "answered") return event.swapped ? "deal" : "knock";
    if (event.type === "round_ended") return previous?.result.loser === seat ? "bad" : "good";
  },

  moments,
  ranking: (state) => ranked(state).map(([seat, score]) => [[seat], score]),

  ScoreNote,
  ClothLabels,
  SeatDetails,
  Summary,
  Standings,
};
