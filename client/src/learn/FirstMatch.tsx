import { t } from "../i18n";
import { useChoices } from "../newtable/choices";
import { usePlayAlone } from "../newtable/usePlayAlone";
import { withDefaults } from "../options/rules";
import type { GameSetup } from "../wire";
import { lessonText } from "./words";

export const BEGINNER_LEVEL = "easy";

/** Sums up the lessons, and offers a match under the rules that they taught. */
export function FirstMatch({ game, preset }: { game: GameSetup; preset: string }) {
  const [choices] = useChoices(game);
  const { play, busy, passwordDialog } = usePlayAlone(game, {
    ...choices,
    rules: withDefaults(game, game.presets[preset]),
    level: BEGINNER_LEVEL,
  });
  return (
    <>
      <p>
        {preset === "standard"
          ? lessonText("course", game.name, "done")
          : t(`preset.${game.name}.${preset}`)}
      </p>
      <button type="button" class="button primary" aria-disabled={busy} onClick={play}>
        {t("learn.play")}
      </button>
      <p class="soft">{t("learn.play_help")}</p>
      {passwordDialog}
    </>
  );
}
