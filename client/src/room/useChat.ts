import { useEffect, useRef, useState } from "preact/hooks";
import { useObserved } from "../observable";
import { seatOfMember } from "../people/roles";
import { chatOn, preference } from "../preferences";
import type { ChatLine, React, TableInfo } from "../wire";

const FRESH_FOR = 6000; // ms

export const REACTIONS: Record<React["reaction"], string> = {
  good: "👍",
  laugh: "😄",
  wow: "😮",
  ouch: "😖",
  thinking: "🤔",
  sauna: "🧖",
};

export const lineText = ({ text, reaction }: ChatLine) => (reaction ? REACTIONS[reaction] : text);

/** Whether the line shows beside its speaker's seat. */
export const hasBubble = (info: TableInfo, { member }: ChatLine) =>
  info.status !== "lobby" && seatOfMember(info, member) >= 0;

/** The last line read, at the table where the chat was last opened. */
const lastRead = preference("read", { table: "", line: -1 });

/** The lines of the last few seconds, and the number of unread ones. Muting leaves only the news. */
export function useChat(info: TableInfo, reading: boolean) {
  const on = useObserved(chatOn);
  const newest = info.chat.at(-1)?.id ?? -1;
  const [faded, setFaded] = useState(newest);
  const timers = useRef<number[]>([]);
  useEffect(() => {
    timers.current.push(setTimeout(() => setFaded(newest), FRESH_FOR));
  }, [newest]);
  useEffect(() => () => timers.current.forEach(clearTimeout), []);

  const read = useObserved(lastRead);
  useEffect(() => {
    if (reading) lastRead.set({ table: info.id, line: newest });
  }, [reading, newest]);
  const readTo = read.table === info.id ? read.line : -1;

  const visible = info.chat.filter(({ news }) => on || news);
  const fresh = visible.filter(({ id }) => id > faded);
  const bubbles = Object.fromEntries(
    fresh
      .filter((line) => hasBubble(info, line))
      .map((line) => [seatOfMember(info, line.member), lineText(line)]),
  );
  const unread = visible.filter(
    ({ id, member }) => id > readTo && (member === null || member !== info.member),
  ).length;
  return { fresh, bubbles, unread };
}
