import { cardName, isCard } from "../cards/notation";
import { listOf, t } from "../i18n";
import type { Sound } from "../sound";
import type { GameEvent, Reason, ShownView } from "../wire";
import type { GameTable, SeatNamer } from "./game";

/** An event as a sentence, if it is worth one. */
export function describe(game: GameTable, event: GameEvent, view: ShownView, name: SeatNamer) {
  switch (event.type) {
    case "played": {
      const key = event.from_stock ? "table.played_stock" : "table.played";
      return t(key, { name: name(event.seat), card: cardName(event.card) });
    }
    case "trick_won":
      return event.seat === view.seat
        ? t("table.you_take")
        : t("table.takes", { name: name(event.seat) });
    case "dealt":
      return t("table.deals", { name: name(event.dealer), round: event.round });
    case "went_out":
      return t("table.goes_out", { name: name(event.seat) });
    case "match_won":
      return winnersLine(event.winners, name);
    default:
      return game.describe(event, view, name);
  }
}

export const winnersLine = (winners: number[], name: SeatNamer) =>
  t("table.winners", { count: winners.length, names: listOf(winners.map(name)) });

export function soundOf(game: GameTable, event: GameEvent, view: ShownView): Sound | undefined {
  if (event.type === "played") return "card";
  if (event.type === "dealt") return "deal";
  if (!view.winners.length) return game.sound(event, view);
  if (event.type !== "match_won") return undefined;
  return view.seat === null || event.winners.includes(view.seat) ? "victory" : "bad";
}

/** Why a move is barred, with any card in it called by its name. */
export function whyBarred({ code, params }: Reason): string {
  const { card } = params;
  if (typeof card !== "string" || !isCard(card)) return t(`error.${code}`, params);
  return t(`error.${code}`, { ...params, card: t("table.the_card", { card: cardName(card) }) });
}
