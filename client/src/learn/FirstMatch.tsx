import { t } from "../i18n";
import { useChoices } from "../newtable/choices";
import { usePlayAlone } from "../newtable/usePlayAlone";
import { completed } from "../options/rules";
import type { GameSetup } from "../wire";
import { wordsOf } from "./words";

export const GENTLE_BOT = "easy";

/** The lessons in a sentence, and the way into a match under the rules that they taught. */
export function FirstMatch({ game }: { game: GameSetup }) {
  const [choices] = useChoices(game);
  const { play, busy, asking } = usePlayAlone(game, {
    ...choices,
    rules: completed(game),
    level: GENTLE_BOT,
  });
  return (
    <>
      <p>{wordsOf("course", game.name, "done")}</p>
      <button type="button" class="button primary" aria-disabled={busy} onClick={play}>
        {t("learn.play")}
      </button>
      <p class="soft">{t("learn.play_help")}</p>
      {asking}
    </>
  );
}
