import "./pad.css";
import { Card } from "../../cards/Card";
import { rankOf } from "../../cards/notation";
import { t } from "../../i18n";
import { Choice } from "../../ui/fields";
import type { RassiEntry, RassiResult } from "../../wire";
import type { FieldsProps, GamePad } from "../game";
import { STAKES } from "./questions";

// The ranks in the last trick's order. Suits never matter, and the ace stands for a joker too.
const CARDS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((rank) => `${rank}S`);

const rankName = (card: string) => t(`card.rank.${rankOf(card)}`);

function Fields({ draft, change }: FieldsProps<RassiEntry>) {
  return (
    <>
      <fieldset class="pad-cards">
        <legend>{t("pad.rassi.card")}</legend>
        {CARDS.map((card) => (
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
        <small class="soft">{t("pad.rassi.joker")}</small>
      </fieldset>
      <Choice
        label={t("pad.rassi.multiplier")}
        value={draft.multiplier}
        choices={Object.values(STAKES).map((stake) => [stake, `×${stake}`] as const)}
        onChange={(multiplier) => change({ multiplier })}
      />
    </>
  );
}

export const pad: GamePad<RassiEntry, RassiResult> = {
  prompt: "pad.rassi.ask",
  goal: "rassi.standings",
  sideField: "loser",
  seatsOption: "players",
  blank: { game: "rassi", multiplier: 1 },
  isComplete: ({ card }) => card !== undefined,
  Fields,
  Round: ({ entry: { loser, card, multiplier }, result, names }) => (
    <span class="pad-part">
      <bdi>{names.seat(loser)}</bdi>
      <em>
        {rankName(card)}
        {multiplier > 1 && ` ×${multiplier}`}
      </em>
      {result && <b>+{result.penalty}</b>}
    </span>
  ),
};
