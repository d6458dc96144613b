import { useId, useState } from "preact/hooks";
import { isRefusal } from "../api/http";
import { Card } from "../cards/Card";
import { coverOf } from "../games";
import { t } from "../i18n";
import { rulesName } from "../options/rules";
import { ownName } from "../preferences";
import { useSetup } from "../setup";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import { useSingleAttempt } from "../ui/Toast";
import type { GameSetup } from "../wire";
import { ChoicesDialog } from "./ChoicesDialog";
import { openLobby, password, playAlone, useChoices } from "./choices";
import { PasswordDialog, PasswordField } from "./Password";

export function GameCard({ game }: { game: GameSetup }) {
  const { needs_password } = useSetup();
  const [choices] = useChoices(game);
  const [dialog, setDialog] = useState<"choices" | "friends" | "password">();
  const [run, busy] = useSingleAttempt();
  const heading = useId();
  const close = () => setDialog(undefined);

  async function deal() {
    if (needs_password && !password.get()) return setDialog("password");
    try {
      await playAlone(game, choices, ownName.get() || t("name.default"));
    } catch (error) {
      if (isRefusal(error, "wrong_password")) setDialog("password");
      throw error;
    }
  }
  const play = () => run(deal);

  return (
    <section class="offer paper" aria-labelledby={heading}>
      <div class="offer-cover cloth" aria-hidden="true">
        {coverOf(game.name).map((card) => (
          <Card key={card} card={card} />
        ))}
      </div>
      <div class="offer-words">
        <h2 id={heading}>{t(`game.${game.name}`)}</h2>
        <p>{t(`game.${game.name}.about`)}</p>
      </div>
      <div class="offer-buttons">
        <button type="button" class="button primary" aria-disabled={busy} onClick={play}>
          {t("start.play")}
        </button>
        <button type="button" class="button" onClick={() => setDialog("friends")}>
          {t("start.friends")}
        </button>
      </div>
      <button type="button" class="offer-choices" onClick={() => setDialog("choices")}>
        <Icon name="sliders" />
        <b>{t("start.options")}</b>
        <span>
          {rulesName(game, choices.rules)} ·{" "}
          {t("start.bots", { level: t(`level.${choices.level}`) })}
        </span>
      </button>

      {dialog === "choices" && <ChoicesDialog game={game} onPlay={play} onClose={close} />}
      {dialog === "password" && <PasswordDialog onSubmit={play} onClose={close} />}
      {dialog === "friends" && (
        <Dialog title={t("start.friends_title", { game: t(`game.${game.name}`) })} onClose={close}>
          <p>{t("start.friends_help")}</p>
          <NameForm verb={t("start.open_table")} onName={(name) => openLobby(game, choices, name)}>
            {needs_password && <PasswordField />}
          </NameForm>
        </Dialog>
      )}
    </section>
  );
}
