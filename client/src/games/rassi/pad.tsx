import "./pad.css";
import { Card } from "../../cards/Card";
import { rankOf } from "../../cards/notation";
import { t } from "../../i18n";
import { Choice } from "../../ui/fields";
import type { RassiEntry, RassiResult } from "../../wire";
import type { FieldsProps, GamePad } from "../game";
import { STAKES } from "./questions";
import { justCameBack } from "./Summary";

// Suits never matter, and the ace stands for a joker too.
const BUT_ACE = "2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((rank) => `${rank}S`);

const rankName = (card: string) => t(`card.rank.${rankOf(card)}`);

function Fields({ draft, change, rules }: FieldsProps<RassiEntry>) {
  const cards = rules.low_ace ? ["AS", ...BUT_ACE] : [...BUT_ACE, "AS"];
  // A round from before the rules were changed may have a multiplier to take away.
  const hasMultiplier = rules.swaps || draft.multiplier !== 1;
  return (
    <>
      <fieldset class="pad-cards">
        <legend>{t("pad.rassi.card")}</legend>
        {cards.map((card) => (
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
        {rules.jokers !== 0 && <small class="soft">{t("pad.rassi.joker")}</small>}
      </fieldset>
      {hasMultiplier && (
        <Choice
          label={t("pad.rassi.multiplier")}
          value={draft.multiplier}
          choices={Object.values(STAKES).map((stake) => [stake, `×${stake}`] as const)}
          onChange={(multiplier) => change({ multiplier })}
        />
      )}
    </>
  );
}

export const pad: GamePad<RassiEntry, RassiResult> = {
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
