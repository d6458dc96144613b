import { t } from "../i18n";
import { presetOf, type Rules, withPreset } from "../options/rules";
import { Choice, type Editable } from "../ui/fields";
import type { GameSetup } from "../wire";

/** The names that people know a game by. Each chooses the preset that it means. */
export function GameNames({ game, value, onChange }: Editable<Rules> & { game: GameSetup }) {
  const byPreset = new Map([["standard", game.name]]);
  for (const [name, preset] of Object.entries(game.other_names)) byPreset.set(preset, name);
  if (byPreset.size < 2) return null;
  return (
    <div class="offer-names">
      <Choice
        label={t("start.variant")}
        value={presetOf(game, value) ?? ""}
        choices={[...byPreset].map(([preset, name]) => [preset, t(`game.${name}`)] as const)}
        onChange={(preset) => onChange(withPreset(game, value, preset))}
      />
    </div>
  );
}
