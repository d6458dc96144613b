import { useId, useState } from "preact/hooks";
import { useSetup, variantOf } from "../api/setup";
import { GameCover } from "../games/GameCover";
import { t } from "../i18n";
import { openLobby, useChoices } from "../newtable/choices";
import { PasswordField } from "../newtable/Password";
import { usePlayAlone } from "../newtable/usePlayAlone";
import { rulesName } from "../options/rules";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import type { GameSetup } from "../wire";
import { ChoicesDialog } from "./ChoicesDialog";
import { GameNames } from "./GameNames";
import { GameLinks } from "./Links";
import { OnePhoneDialog } from "./OnePhoneDialog";

export function GameCard({ game, hasServer }: { game: GameSetup; hasServer: boolean }) {
  const { needs_password } = useSetup();
  const [choices, change, wishes] = useChoices(game);
  const [dialog, setDialog] = useState<"choices" | "friends" | "one phone">();
  const { play, busy, passwordDialog } = usePlayAlone(game, choices);
  const heading = useId();
  const variant = variantOf({ game: game.name, rules: choices.rules });
  const title = t(`game.${variant}`);
  const close = () => setDialog(undefined);

  return (
    <section class="offer paper" aria-labelledby={heading}>
      <GameCover game={game.name} variant={variant} />
      <div class="offer-words">
        <h2 id={heading}>{title}</h2>
        <p>{t(`game.${variant}.about`)}</p>
      </div>
      <div class="offer-buttons">
        <button type="button" class="button primary" aria-disabled={busy} onClick={play}>
          {t("start.play")}
        </button>
        {hasServer && (
          <button type="button" class="button" onClick={() => setDialog("friends")}>
            {t("start.friends")}
          </button>
        )}
        <button type="button" class="button" onClick={() => setDialog("one phone")}>
          {t("one_phone.title")}
        </button>
      </div>
      <GameNames game={game} value={wishes} onChange={(rules) => change({ rules })} />
      <button type="button" class="offer-choices" onClick={() => setDialog("choices")}>
        <Icon name="sliders" />
        <b>{t("start.options")}</b>
        <span translate={false}>
          {rulesName(game, choices.rules)} ·{" "}
          {t("start.bots", { level: t(`level.${choices.level}`) })}
        </span>
      </button>
      <GameLinks game={game.name} />

      {dialog === "choices" && <ChoicesDialog game={game} onPlay={play} onClose={close} />}
      {dialog === "one phone" && <OnePhoneDialog game={game} onClose={close} />}
      {passwordDialog}
      {dialog === "friends" && (
        <Dialog title={t("start.friends_title", { game: title })} onClose={close}>
          <p>{t("start.friends_help")}</p>
          <NameForm verb={t("start.open_table")} onName={(name) => openLobby(game, choices, name)}>
            {needs_password && <PasswordField />}
          </NameForm>
        </Dialog>
      )}
    </section>
  );
}
