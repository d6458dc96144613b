import { useRef } from "preact/hooks";
import { hasPart } from "../api/setup";
import { t } from "../i18n";
import { HISTORY, learnRoute, PAD, rulesRoute } from "../routes";
import { readFile } from "../study/calls";
import { openStudy } from "../study/links";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/Toast";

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

export function OtherLinks() {
  return (
    <nav class="other-links button-row">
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

function OpenFileButton() {
  const input = useRef<HTMLInputElement>(null);
  async function open({ currentTarget: picker }: { currentTarget: HTMLInputElement }) {
    const file = picker.files?.[0];
    if (file)
      await attempt(readFile(file).then((each) => openStudy(each, { round: 1, stop: "0" })));
    picker.value = ""; // so that the same file can be chosen again, once it is mended
  }
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Icon name="folder" />
        {t("replay.open_file")}
      </button>
      <input ref={input} type="file" hidden onChange={open} />
    </>
  );
}
