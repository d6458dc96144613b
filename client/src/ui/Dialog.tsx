import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { IconButton } from "./Icon";
import { Toast, useSingleAttempt } from "./Toast";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  /** Whether closing would lose what has been entered. A tap outside then does not close it. */
  unsaved?: boolean;
}

/** A modal dialog, which is open for as long as it is drawn. */
export function Dialog({ title, onClose, children, footer, unsaved }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  // A drag that begins in a field and ends outside is a click on the backdrop too.
  const pressedOutside = useRef(false);
  const isOutside = ({ target }: Event) => target === dialog.current;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("input:required:invalid")?.focus();
    return () => element?.close(); // which hands the focus back to where it was
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog paper"
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = isOutside(event);
      }}
      onClick={(event) => isOutside(event) && pressedOutside.current && !unsaved && onClose()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="band" />
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t("ui.close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
      <Toast />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  verb: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, text, verb, onConfirm, onClose, children }: ConfirmProps) {
  const [run, busy] = useSingleAttempt();
  const confirm = () => run(() => onConfirm().then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      {children}
      <div class="button-row">
        <button type="button" class="button" onClick={onClose}>
          {t("ui.cancel")}
        </button>
        <button type="button" class="button danger" aria-disabled={busy} onClick={confirm}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
