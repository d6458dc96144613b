// Pads in their first format, which had no ids: in local storage, and in export file 1.
import { folded } from "../names";
import { checkedPad, isObject, newId, type Pad } from "./pad";

const RUNNING = "pakka.pads"; // by game
const PAST = "pakka.past_pads";

/** Stands in for the origin of a pad that had none: it is the same wherever the match has got to. */
export function originByContent({ game, names, dealer, rounds }: Pad): string {
  const players = names.map(folded).join("\n").trimEnd();
  return JSON.stringify([game, players, dealer, Object.entries(rounds[0] ?? {}).sort()]);
}

/** Null for what is no pad. Only a past one has `ended`, and the very first had no times at all. */
export function fromFirstFormat(old: unknown): Pad | null {
  if (!isObject(old)) return null;
  const time = old.ended ?? old.noted;
  const times = { noted: time ?? Date.now(), changed: time ?? 0, renamed: 0 };
  const added = { id: newId(), origin: "", earlier: [], onPad: old.ended === undefined };
  const pad = checkedPad({ left: {}, ...old, ...times, ...added });
  return pad && { ...pad, origin: originByContent(pad) };
}

/** Those that local storage holds. An older Pakka in another tab may put more there at any time. */
export function padsInLocalStorage(): Pad[] {
  return [PAST, RUNNING].flatMap((key) => {
    try {
      const pads = Object.values(JSON.parse(localStorage.getItem(key) ?? "[]"));
      return pads.flatMap((old) => fromFirstFormat(old) ?? []);
    } catch {
      return [];
    }
  });
}

export function removePadsFromLocalStorage() {
  for (const key of [PAST, RUNNING]) localStorage.removeItem(key);
}
