import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { act, type InfoProps } from "../people/roles";
import { IconButton } from "../ui/Icon";
import type { Action } from "../wire";

interface Props {
  text: string;
  urgent?: boolean;
  /** Its buttons. */
  children?: ComponentChildren;
}

export function Notice({ text, urgent, children }: Props) {
  return (
    <div class={urgent ? "notice notice-urgent paper" : "notice paper"}>
      <p key={text}>{text}</p>
      {children && <div class="notice-buttons">{children}</div>}
    </div>
  );
}

export function ClosableNotice({ text, children }: Props) {
  const [closed, setClosed] = useState(false);
  return closed ? null : (
    <Notice text={text}>
      {children}
      <IconButton icon="close" label={t("ui.close")} onClick={() => setClosed(true)} />
    </Notice>
  );
}

type ActionProps = InfoProps & { action: Action; label: string; plain?: boolean };

export function ActionButton({ info, action, label, plain }: ActionProps) {
  const className = plain ? "button" : "button primary";
  return (
    <button key={label} type="button" class={className} onClick={() => act(info, action)}>
      {label}
    </button>
  );
}
