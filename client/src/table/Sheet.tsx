import type { ComponentChildren } from "preact";
import { useTakenFocus } from "./useKeptFocus";
import "./sheet.css";

interface Props {
  kind: "summary" | "result" | "last-trick";
  title: string;
  /** A picture above the title. */
  picture?: ComponentChildren;
  /** A `MomentBanner` under the title. It is spoken with the title as the sheet opens. */
  moment?: ComponentChildren;
  /** What has happened at the table since, if the sheet no longer shows the present. */
  outdated?: string;
  children: ComponentChildren;
  actions: ComponentChildren;
  onClose?: () => void;
  onClickAway?: () => void;
}

/** A sheet of paper laid over the table. The bar above the table stays within reach. */
export function Sheet(props: Props) {
  const { kind, title, picture, moment, outdated, children, actions, onClose, onClickAway } = props;
  const sheet = useTakenFocus(onClose && ".sheet-actions button");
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
        aria-describedby={moment ? "moment" : undefined}
        tabIndex={-1}
        onKeyDown={({ key }) => key === "Escape" && onClose?.()}
      >
        <div class="band" />
        {outdated && (
          <p key={outdated} class="outdated">
            {outdated}
          </p>
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it. */}
        <div class="sheet-body" tabIndex={0}>
          <header>
            {picture}
            <h2 id="sheet-title">{title}</h2>
            {moment}
          </header>
          {children}
        </div>
        <div class="sheet-actions">{actions}</div>
      </div>
    </div>
  );
}
