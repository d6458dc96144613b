import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./sheet.css";

interface Props {
  kind: "summary" | "result" | "last-trick";
  title: string;
  children: ComponentChildren;
  actions: ComponentChildren;
  onClose?: () => void;
}

/** A sheet of paper laid over the table. The bar above the table stays within reach. */
export function Sheet({ kind, title, children, actions, onClose }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Someone who is writing in the chat keeps their place.
    if (document.activeElement?.matches("input, textarea, select")) return;
    const button = onClose && sheet.current?.querySelector<HTMLElement>(".sheet-actions button");
    (button || sheet.current)?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="sheet-shade">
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
          <h2 id="sheet-title">{title}</h2>
          {children}
        </div>
        <div class="sheet-actions">{actions}</div>
      </div>
    </div>
  );
}
