import { t } from "../i18n";
import { HISTORY, learnRoute, PAD, rulesRoute } from "../routes";
import { OpenFileButton } from "../study/offers";
import { Icon } from "../ui/Icon";

/** The ways into a game for someone who does not know it. */
export function GameDoors({ game }: { game: string }) {
  return (
    <div class="offer-doors">
      <a href={learnRoute(game)}>
        <Icon name="sprout" />
        {t("start.learn")}
      </a>
      <a href={rulesRoute(game)}>
        <Icon name="book" />
        {t("room.rules")}
      </a>
    </div>
  );
}

export function OtherDoors() {
  return (
    <nav class="doors button-row">
      <a class="button" href={PAD}>
        <Icon name="pencil" />
        {t("pad.title")}
      </a>
      <a class="button" href={HISTORY}>
        <Icon name="clock" />
        {t("history.title")}
      </a>
      <OpenFileButton />
    </nav>
  );
}
