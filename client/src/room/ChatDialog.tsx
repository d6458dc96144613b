import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sendAction } from "../api/calls";
import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { act, type InfoProps, seatedName } from "../people/roles";
import { chatOn } from "../preferences";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import type { ChatLine, React } from "../wire";
import type { DialogProps } from "./dialogs";
import { lineText, REACTIONS } from "./useChat";

export function ChatDialog({ info, close }: DialogProps) {
  const on = useObserved(chatOn);
  const watch = (name: string) => sendAction(info.id, { type: "watch", name });
  const composer =
    info.member === null ? (
      <NameForm verb={t("chat.join")} onName={watch} />
    ) : (
      <Composer info={info} onReacted={close} />
    );
  return (
    <Dialog title={t("chat.title")} onClose={close} footer={on && !info.removed && composer}>
      <Switch label={t("chat.mute")} value={!on} onChange={(muted) => chatOn.set(!muted)} />
      {on && <Lines info={info} />}
    </Dialog>
  );
}

export function Line({ info, line }: InfoProps & { line: ChatLine }) {
  return (
    <p class={line.member === info.member ? "chat-line chat-own" : "chat-line"}>
      <b>{seatedName(info, line.member) ?? t("chat.watcher", { name: line.name })}</b>{" "}
      <span class={line.reaction ? "chat-reaction" : undefined}>{lineText(line)}</span>
    </p>
  );
}

function Lines({ info }: InfoProps) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A frame later, since a dialog that is only now opening has no size yet.
    requestAnimationFrame(() => log.current?.lastElementChild?.scrollIntoView({ block: "end" }));
  }, [info.chat.at(-1)?.id]);
  return (
    <div ref={log} class="chat-log" role="log">
      {info.chat.length === 0 && <p class="soft">{t("chat.empty")}</p>}
      {info.chat.map((line) => (
        <Line key={line.id} info={info} line={line} />
      ))}
    </div>
  );
}

function Composer({ info, onReacted }: InfoProps & { onReacted: () => void }) {
  const [text, setText] = useState("");
  async function say(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await act(info, { type: "say", text }))) setText(text);
  }
  const react = async (reaction: React["reaction"]) =>
    (await act(info, { type: "react", reaction })) && onReacted();
  return (
    <form class="composer" onSubmit={say}>
      <div class="reactions">
        {(Object.keys(REACTIONS) as React["reaction"][]).map((reaction) => (
          <button
            key={reaction}
            type="button"
            class="button quiet"
            title={t(`reaction.${reaction}`)}
            aria-label={t(`reaction.${reaction}`)}
            onClick={() => react(reaction)}
          >
            {REACTIONS[reaction]}
          </button>
        ))}
      </div>
      <div class="input-row">
        <input
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          maxLength={useSetup().chat_length}
          autoComplete="off"
          enterKeyHint="send"
        />
        <button type="submit" class="button primary" aria-label={t("chat.send")}>
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}
