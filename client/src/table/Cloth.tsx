import { t } from "../i18n";
import type { GameTable, Setting } from "./game";
import { placed } from "./geometry";
import { pastTricks } from "./reports";

interface Props {
  game: GameTable;
  setting: Setting;
  onRecall(): void;
}

/** What lies under and beside the cards: the cloth, the coffee, and the note with the score. */
export function Cloth({ game, setting, onRecall }: Props) {
  const { zones, seating, scene } = setting;
  const recallable = pastTricks(scene.view).length > 0;
  return (
    <>
      <div class="runner cloth" style={placed(zones.cloth)} />
      {zones.shape === "wide" && <div class="coffee" style={placed(zones.advice)} />}
      {seating.kind === "ring" && <div class="rosette" style={placed(seating.centre)} />}
      <div class="table-head" style={placed(zones.head)}>
        <game.Head {...setting} />
        <button
          type="button"
          class="recall"
          aria-disabled={!recallable}
          onClick={() => recallable && onRecall()}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9.5 6.5 3 8.5l4 12 4-1.3M11.5 4l9 2-3 14-9-2z" />
          </svg>
          <span>{t("table.last_trick")}</span>
        </button>
      </div>
      <game.Marks {...setting} />
    </>
  );
}
