import { hasPart } from "../api/setup";
import { openFile } from "../backup/openFile";
import { t } from "../i18n";
import { HISTORY, learnRoute, PAD, rulesRoute } from "../routes";
import { FileButton } from "../ui/files";
import { Icon } from "../ui/Icon";

/** Links to a game's lessons and its rule book. */
export function GameLinks({ game }: { game: string }) {
  return (
    <div class="offer-links">
      {hasPart(game, "lessons") && (
        <a href={learnRoute(game)}>
          <Icon name="sprout" />
          {t("start.learn")}
        </a>
      )}
      {hasPart(game, "rulebook") && (
        <a href={rulesRoute(game)}>
          <Icon name="book" />
          {t("room.rules")}
        </a>
      )}
    </div>
  );
}

/** The score pad, and a backup that is opened, would store things on a borrowed device. */
export function OtherLinks({ isOwnDevice }: { isOwnDevice: boolean }) {
  return (
    <nav class="other-links button-row">
      {isOwnDevice && (
        <a class="button" href={PAD}>
          <Icon name="pencil" />
          {t("pad.title")}
        </a>
      )}
      <a class="button" href={HISTORY}>
        <Icon name="clock" />
        {t("history.title")}
      </a>
      {isOwnDevice && (
        <FileButton onFile={openFile}>
          <Icon name="folder" />
          {t("replay.open_file")}
        </FileButton>
      )}
    </nav>
  );
}
