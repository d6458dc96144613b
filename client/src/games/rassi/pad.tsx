import "./pad.css";
import { Card } from "../../cards/Card";
import { rankName } from "../../cards/notation";
import { t } from "../../i18n";
import { Choice } from "../../ui/fields";
import type { RassiEntry, RassiForm, RassiResult } from "../../wire";
import type { FieldsProps, GamePad } from "../game";
import { justCameBack } from "./Summary";

function Fields({ draft, change, form }: FieldsProps<RassiEntry, RassiForm>) {
  // A round from before the rules were changed may have a multiplier to take away.
  const multipliers = [...new Set([...form.multipliers, draft.multiplier ?? 1])];
  return (
    <>
      <fieldset class="pad-cards">
        <legend>{t("pad.rassi.card")}</legend>
        {form.cards.map((card) => (
          <button
            key={card}
            type="button"
            aria-label={rankName(card)}
            aria-pressed={card === draft.card}
            onClick={() => change({ card })}
          >
            <Card card={card} silent />
          </button>
        ))}
        {form.joker_is_ace && <small class="soft">{t("pad.rassi.joker")}</small>}
      </fieldset>
      {multipliers.length > 1 && (
        <Choice
          label={t("pad.rassi.multiplier")}
          value={draft.multiplier}
          choices={multipliers.map((stake) => [stake, `×${stake}`] as const)}
          onChange={(multiplier) => change({ multiplier } as Partial<RassiEntry>)}
        />
      )}
    </>
  );
}

export const pad: GamePad<RassiEntry, RassiForm, RassiResult> = {
  prompt: "pad.rassi.ask",
  goal: "rassi.standings",
  sideField: "loser",
  blank: { game: "rassi", multiplier: 1 },
  isComplete: ({ card }) => card !== undefined,
  Fields,
  Round: ({ entry: { loser, card, multiplier }, line, names }) => (
    <>
      <span class="pad-part">
        <bdi>{names.seat(loser)}</bdi>
        <em>
          {rankName(card)}
          {multiplier > 1 && ` ×${multiplier}`}
        </em>
        {line && <b>+{line.result.penalty}</b>}
      </span>
      {line && justCameBack(line.state) && (
        <strong>
          {t("rassi.comes_back", { name: names.seat(loser), score: line.state.scores[loser] ?? 0 })}
        </strong>
      )}
    </>
  ),
  remark: ({ state }, seat) =>
    "came_back" in state && state.came_back.includes(seat) ? t("rassi.came_back") : undefined,
};
