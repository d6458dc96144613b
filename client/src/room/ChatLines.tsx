import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { shownName } from "../names";
import type { InfoProps } from "../people/roles";
import { classes } from "../table/classes";
import type { ChatLine } from "../wire";
import { hasBubble, lineText } from "./useChat";

const NEAR_THE_END = 24; // px

function Line({ info, line }: InfoProps & { line: ChatLine }) {
  const name = `${line.number ? `${line.number}. ` : ""}${shownName(line.name)}`;
  if (line.news) return <p class="chat-line chat-news">{t(`news.${line.news}`, { name })} </p>;
  return (
    <p class={line.member === info.member ? "chat-line chat-own" : "chat-line"}>
      <b>{line.watching ? t("chat.watcher", { name }) : name}</b>{" "}
      <span class={line.reaction ? "chat-reaction" : undefined}>{lineText(line)}</span>
    </p>
  );
}

const drawn = (info: InfoProps["info"], lines: ChatLine[]) =>
  lines.map((line) => <Line key={line.id} info={info} line={line} />);

/** The chat so far. It follows new lines only for a reader who is at its end. */
export function ChatLog({ info, muted }: InfoProps & { muted: boolean }) {
  const log = useRef<HTMLDivElement>(null);
  // The server drops the oldest lines, which would move the rest under the reader.
  const lines = useRef(new Map<number, ChatLine>()).current;
  for (const line of info.chat) lines.set(line.id, line);
  const shown = [...lines.values()].filter(
    ({ news, member }) => news || !(muted || info.chat_removed.includes(member ?? -1)),
  );
  const last = shown.at(-1);

  const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = log.current ?? {};
  const atEnd = scrollTop + clientHeight > scrollHeight - NEAR_THE_END;
  useLayoutEffect(() => {
    if (!atEnd && (last?.news || last?.member !== info.member)) return;
    // A frame later, since a dialog that is only now opening has no size yet.
    requestAnimationFrame(() => log.current?.scrollTo(0, log.current.scrollHeight));
  }, [last?.id]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={log} class="chat-log" role="log" tabIndex={0}>
      {!last && !muted && <p class="soft">{t("chat.empty")}</p>}
      {drawn(info, shown)}
    </div>
  );
}

/** The newest line or news. It shows in the bar, where it covers no part of the table. */
export function ChatBanner({ info, fresh }: InfoProps & { fresh: ChatLine[] }) {
  const others = fresh.filter(({ news, member }) => news || member !== info.member);
  const last = others.at(-1);
  const shown = last?.news ? others.filter(({ news }) => news).slice(-2) : others.slice(-1);
  return (
    <>
      <div class="unseen" aria-live="polite">
        {drawn(info, others)}
      </div>
      {last && (
        <div
          class={classes("banner paper", { "has-bubble": hasBubble(info, last) })}
          aria-hidden="true"
        >
          <div>{drawn(info, shown)}</div>
        </div>
      )}
    </>
  );
}
