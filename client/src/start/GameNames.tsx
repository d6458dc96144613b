import { useRef } from "preact/hooks";
import { variantOf } from "../api/setup";
import { t } from "../i18n";
import { Cautions, givenWay } from "../options/Cautions";
import { basePreset, presetNamed, type Rules, withPreset } from "../options/rules";
import { Choice, type Editable } from "../ui/fields";
import type { GameSetup } from "../wire";

/** A game and its variants, by name. Each chooses the preset that it means. */
export function GameNames({ game, value, onChange }: Editable<Rules> & { game: GameSetup }) {
  const names = [game.name, ...Object.keys(game.variants)];
  const nameOf = (rules: Rules) => variantOf({ game: game.name, rules });
  // Switching straight back brings back all the rules, as they were.
  const last = useRef({ from: value, to: value });

  function choose(name: string) {
    const { from, to } = last.current;
    const goesBack = nameOf(from) === name && JSON.stringify(to) === JSON.stringify(value);
    const next = withPreset(game, value, presetNamed(game, name), basePreset(game, value));
    last.current = { from: value, to: goesBack ? from : next };
    onChange(last.current.to);
  }

  if (names.length < 2) return null;
  return (
    <div class="offer-names">
      <Choice
        label={t("start.variant")}
        value={nameOf(value)}
        choices={names.map((name) => [name, t(`game.${name}`)] as const)}
        onChange={choose}
      />
      <Cautions sentences={givenWay(game, value)} />
    </div>
  );
}
