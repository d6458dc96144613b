import { sendAction } from "../api/backend";
import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { act, type InfoProps } from "../people/roles";
import { chatOn } from "../preferences";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import { useDraft } from "../ui/useDraft";
import type { React } from "../wire";
import { ChatLog } from "./ChatLines";
import type { DialogProps } from "./dialogs";
import { REACTIONS } from "./useChat";

export function ChatDialog({ info, close }: DialogProps) {
  const on = useObserved(chatOn);
  const watch = (name: string) => sendAction(info, { type: "watch", name });
  const composer = info.offers.say ? (
    <Composer info={info} onReacted={close} />
  ) : (
    info.offers.watch && <NameForm verb={t("chat.join")} onName={watch} />
  );
  return (
    <Dialog title={t("chat.title")} onClose={close} footer={on && composer}>
      <Switch label={t("chat.mute")} value={!on} onChange={(muted) => chatOn.set(!muted)} />
      {info.code ? <ChatLog info={info} muted={!on} /> : <p>{t(whyUnseen(info))}</p>}
    </Dialog>
  );
}

const whyUnseen = ({ removed, closed }: InfoProps["info"]) =>
  removed ? "notice.removed" : closed ? "error.no_newcomers" : "chat.members_only";

function Composer({ info, onReacted }: InfoProps & { onReacted: () => void }) {
  const { text = "", read, write } = useDraft(`chat ${info.code}`);

  async function say(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    write(undefined);
    if (!(await act(info, { type: "say", text }))) write(`${text} ${read() ?? ""}`.trim());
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
          onInput={(event) => write(event.currentTarget.value)}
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
