import { cardName, isCard } from "../cards/notation";
import { listOf, t } from "../i18n";
import type { Sound } from "../sound";
import type { GameEvent, Reason, ShownView } from "../wire";
import type { GameTable, SeatNamer } from "./game";
import { momentOf } from "./moments";
import type { Scene } from "./playback";

const MOMENT_SOUND = 1600; // ms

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

/** Where players share the device, a result is told to them all, and not to the one who holds it. */
export const forAll = ({ one_device }: { one_device?: boolean }, view: ShownView): ShownView =>
  one_device ? { ...view, seat: null, legal_moves: [] } : view;

export const winnersLine = (winners: number[], name: SeatNamer) =>
  t("table.winners", { count: winners.length, names: listOf(winners.map(name)) });

function soundOf(game: GameTable, event: GameEvent, { view, frame }: Scene): Sound | undefined {
  if (event.type === "played") return "card";
  if (event.type === "dealt") return "deal";
  const moment = event.type === "round_ended" && momentOf(game.moments, frame.moments, event.round);
  if (moment) return moment.sound;
  if (!view.winners.length) return game.sound(event, view);
  if (event.type !== "match_won") return undefined;
  return view.seat === null || event.winners.includes(view.seat) ? "victory" : "defeat";
}

/** The sounds of a scene, each with its delay. The match's end waits for its last round's moment. */
export function soundsOf(game: GameTable, scene: Scene): [Sound, ms: number][] {
  const all = scene.events.flatMap((event) => soundOf(game, event, scene) ?? []);
  const ending = scene.phase === "summary" && scene.view.winners.length > 0;
  return all.map((sound, place) => [sound, ending ? place * MOMENT_SOUND : 0]);
}

/** Why a move is barred, with any card in it called by its name. */
export function whyBarred({ code, params }: Reason): string {
  const { card } = params;
  if (typeof card !== "string" || !isCard(card)) return t(`error.${code}`, params);
  return t(`error.${code}`, { ...params, card: t("table.the_card", { card: cardName(card) }) });
}
