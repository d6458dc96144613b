import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./sheet.css";

interface Props {
  kind: "summary" | "result" | "last-trick";
  title: string;
  /** A picture above the title. */
  picture?: ComponentChildren;
  children: ComponentChildren;
  actions: ComponentChildren;
  onClose?: () => void;
  onClickAway?: () => void;
}

/** A sheet of paper laid over the table. The bar above the table stays within reach. */
export function Sheet({ kind, title, picture, children, actions, onClose, onClickAway }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Someone who is writing in the chat keeps their place.
    if (document.activeElement?.matches("input, textarea, select")) return;
    const button = onClose && sheet.current?.querySelector<HTMLElement>(".sheet-actions button");
    (button || sheet.current)?.focus({ preventScroll: true });
  }, []);
  return (
    // biome-ignore lint/a11y: a tap outside is a shortcut. The keyboard has Escape and the button.
    <div
      class="sheet-shade"
      onClick={(event) => event.target === event.currentTarget && onClickAway?.()}
    >
      <div
        ref={sheet}
        class={`table-sheet paper ${kind}`}
        role="dialog"
        aria-labelledby="sheet-title"
        tabIndex={-1}
        onKeyDown={({ key }) => key === "Escape" && onClose?.()}
      >
        <div class="band" />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it. */}
        <div class="sheet-body" tabIndex={0}>
          <header>
            {picture}
            <h2 id="sheet-title">{title}</h2>
          </header>
          {children}
        </div>
        <div class="sheet-actions">{actions}</div>
      </div>
    </div>
  );
}
