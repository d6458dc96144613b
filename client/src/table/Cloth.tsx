import { t } from "../i18n";
import type { GameTable, Layout } from "./game";
import { boxStyle } from "./geometry";
import { pastTricks } from "./summaries";

interface Props {
  game: GameTable;
  layout: Layout;
  onLastTrick(): void;
}

/** What lies under and beside the cards: the cloth, the coffee, and the note with the score. */
export function Cloth({ game, layout, onLastTrick }: Props) {
  const { zones, seating, scene } = layout;
  const hasLastTrick = pastTricks(scene.view).length > 0;
  return (
    <>
      <div class="runner cloth" style={boxStyle(zones.cloth)} />
      {zones.shape === "wide" && <div class="coffee" style={boxStyle(zones.advice)} />}
      {seating.kind === "ring" && <div class="rosette" style={boxStyle(seating.centre)} />}
      <div class="table-head" style={boxStyle(zones.head)}>
        <game.ScoreNote {...layout} />
        <button
          type="button"
          class="recall"
          aria-disabled={!hasLastTrick}
          onClick={() => hasLastTrick && onLastTrick()}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9.5 6.5 3 8.5l4 12 4-1.3M11.5 4l9 2-3 14-9-2z" />
          </svg>
          <span>{t("table.last_trick")}</span>
        </button>
      </div>
      <game.ClothLabels {...layout} />
    </>
  );
}
