import { useId, useRef, useState } from "preact/hooks";
import { Changing } from "../Changing";
import { t } from "../i18n";
import { copy } from "./SharedLink";

/** A few lines, and a button that shares them, or copies them where the browser cannot share. */
export function SharedText({ title, text }: { title: string; text: string }) {
  const lines = useRef<HTMLParagraphElement>(null);
  const heading = useId();
  const [copied, setCopied] = useState<string>();
  const canShare = "share" in navigator;
  async function share() {
    if (canShare) return navigator.share({ text }).catch(() => {}); // rejects on a cancel
    const select = () => lines.current && getSelection()?.selectAllChildren(lines.current);
    if (await copy(text, select)) setCopied(text);
  }
  const verb = canShare ? "invite.share" : copied === text ? "invite.copied" : "invite.copy";
  return (
    <div class="shared-text">
      <h3 id={heading}>{title}</h3>
      <button
        type="button"
        class="button"
        aria-describedby={heading}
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
