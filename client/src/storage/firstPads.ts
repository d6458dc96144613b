// Pads in their first format, which had no ids: in local storage, and in export file 1.
import { folded } from "../names";
import { isObject } from "./checks";
import { checkedPad, newId, type Pad } from "./pad";

const RUNNING = "pakka.pads"; // by game
const PAST = "pakka.past_pads";

/** Stands in for the origin that such a pad lacks. A match with no rounds yet has none. */
export function originByContent({ game, names, dealer, rounds }: Pad): string[] {
  const players = names.map(folded).join("\n").trimEnd();
  const origin = (first: object) =>
    JSON.stringify([game, players, dealer, Object.entries(first).sort()]);
  return rounds.slice(0, 1).map(origin);
}

/** Null for what is no pad. Only a past one has `ended`, and the very first had no times at all. */
export function fromFirstFormat(old: unknown): Pad | null {
  if (!isObject(old)) return null;
  const time = old.ended ?? old.noted;
  const times = { noted: time ?? Date.now(), changed: 0, renamed: [] };
  const added = { id: newId(), origins: [], earlier: [], onPad: old.ended === undefined };
  const pad = checkedPad({ left: {}, ...old, ...times, ...added });
  return pad && { ...pad, origins: pad.rounds.length > 0 ? originByContent(pad) : [pad.id] };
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
