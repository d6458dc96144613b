import { useRef, useState } from "preact/hooks";
import { gameTitle } from "../api/setup";
import { Changing } from "../Changing";
import { t } from "../i18n";
import { copy } from "../ui/SharedLink";
import type { Frame } from "../wire";
import type { GameTable, SeatNamer } from "./game";
import { momentLines, sideName } from "./moments";
import { winnersLine } from "./narration";

/** A won match in a few lines. They say "you" to nobody, as they are meant to be sent on. */
export function recapText(game: GameTable, { view, state, moments }: Frame, name: SeatNamer) {
  const scores = game.ranking(state).map(([seats, score]) => `${sideName(seats, name)} ${score}`);
  return [
    t("recap.length", { game: gameTitle(view), count: view.round }),
    winnersLine(view.winners, name),
    scores.join(" · "),
    ...momentLines(game.moments, moments, name),
  ].join("\n");
}

export function Recap({ text }: { text: string }) {
  const lines = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState(false);
  const canShare = "share" in navigator;
  async function share() {
    if (canShare) return navigator.share({ text }).catch(() => {}); // rejects on a cancel
    const select = () => lines.current && getSelection()?.selectAllChildren(lines.current);
    setCopied(await copy(text, select));
  }
  const verb = canShare ? "invite.share" : copied ? "invite.copied" : "invite.copy";
  return (
    <div class="recap">
      <h3 id="recap">{t("recap.title")}</h3>
      <button
        type="button"
        class="button"
        aria-describedby="recap"
        aria-live="polite"
        onClick={share}
      >
        <Changing text={t(verb)} />
      </button>
      <p ref={lines} key={text}>
        {text}
      </p>
    </div>
  );
}
