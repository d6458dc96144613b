import { gameTitle } from "../api/setup";
import { t } from "../i18n";
import type { Frame } from "../wire";
import type { GameTable, SeatNamer } from "./game";
import { momentLines, sideName } from "./moments";
import { winnersLine } from "./narration";

/** A won match in a few lines. They say "you" to nobody, as they are meant to be sent on. */
export function recapText(game: GameTable, { view, state, moments }: Frame, name: SeatNamer) {
  const scores = game.ranking(state).map(([seats, score]) => `${sideName(seats, name)} ${score}`);
  return [
    t("recap.length", { game: gameTitle(view), count: view.round }),
    winnersLine(view.winners, name),
    scores.join(" · "),
    ...momentLines(game.moments, moments, name),
  ].join("\n");
}
