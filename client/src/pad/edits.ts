// Everything that people do to the pad's matches. Each change names the one match that it is for.
import { fetchResults, fetchSheet } from "../api/pads";
import type { Entry } from "../games/game";
import { t } from "../i18n";
import { folded } from "../names";
import { hasHad } from "../storage/mergePads";
import { after, newId, type Pad } from "../storage/pad";
import { changePads, loadPads } from "../storage/pads";
import type { PadSheet } from "../wire";
import { type LineUp, withName } from "./lineUp";
import { shownNames } from "./names";

export const isOver = ({ result }: Pad) => !!result?.winners.length;

/** The pad with another entry for a round, a new last one, or without that round. */
export function withRound(pad: Pad, index: number, ...entry: [Entry] | []): Pad {
  const rounds = [...pad.rounds.slice(0, index), ...entry, ...pad.rounds.slice(index + 1)];
  const left = Object.entries(pad.left).map(([seat, played]) => {
    return [seat, played > index && entry.length === 0 ? played - 1 : played];
  });
  return { ...pad, rounds, left: Object.fromEntries(left) };
}

interface EditOptions {
  /** Sees the edited match counted, and throws if it is not to be saved so. */
  check?(sheet: PadSheet, before: Pad): void;
  /** Cancels the edit while it is still being counted. */
  signal?: AbortSignal;
}

/**
 * Edits a match as it is stored now, which another tab may have changed since it was `shown`,
 * and saves it with its new result.
 */
export async function editPad(shown: Pad, edit: (pad: Pad) => Pad, options: EditOptions = {}) {
  const before = (await loadPads()).find(({ id }) => id === shown.id);
  if (!before || (shown.onPad && !before.onPad)) throw new Error(t("pad.changed"));
  const edited = edit(before);
  const sheet = await fetchSheet(edited);
  if (options.signal?.aborted) return;
  options.check?.(sheet, before);
  const saved: Pad = {
    ...edited,
    earlier: hasHad(edited, before.rounds) ? before.earlier : [...before.earlier, before.rounds],
    changed: after(before.changed),
    renamed: edited.names === before.names ? before.renamed : after(before.renamed),
    result: sheet.result,
  };
  const isUnchanged = ({ id, changed, renamed, onPad }: Pad) =>
    id === before.id &&
    changed === before.changed &&
    renamed === before.renamed &&
    onPad === before.onPad;
  await changePads((pads) => {
    if (!pads.some(isUnchanged)) throw new Error(t("pad.changed"));
    return pads.map((pad) => (pad.id === saved.id ? saved : pad));
  });
}

/** Puts a new match on the pad in place of `shown`, which stays as it is among the past ones. */
export async function beginMatch(game: string, lineUp: LineUp, shown: Pad | undefined) {
  const [id, now] = [newId(), after(shown?.noted ?? 0)];
  const times = { noted: now, changed: now, renamed: now };
  const blank = { rounds: [], left: {}, earlier: [], onPad: true, result: null };
  const next: Pad = { id, origin: id, game, ...lineUp, ...blank, ...times };
  await changePads((pads) => {
    const old = pads.find((pad) => pad.onPad && pad.game === game);
    if (old && old.id !== shown?.id) throw new Error(t("pad.changed"));
    const past = old?.rounds.length ? [{ ...old, onPad: false }] : [];
    return [...pads.filter((pad) => pad !== old), ...past, next];
  });
}

export const removePad = ({ id }: Pad) => changePads((pads) => pads.filter((pad) => pad.id !== id));

/** In every match of one game. It is refused if that would make two players of a match one. */
export function renamePlayer(game: string, name: string, newName: string) {
  function renamedIn(pad: Pad): Pad {
    const shown = shownNames(pad.names, pad.result?.scores.length ?? pad.names.length).map(folded);
    const seat = shown.indexOf(folded(name));
    if (pad.game !== game || seat < 0) return pad;
    if (shown.some((each, other) => other !== seat && each === folded(newName))) {
      throw new Error(t("pad.namesake", { name, other: newName }));
    }
    return { ...pad, names: withName(pad, seat, newName).names, renamed: after(pad.renamed) };
  }
  return changePads((pads) => pads.map(renamedIn));
}

/** Counts those of `pads` that have no result yet, and stores the results. */
export async function countPads(pads: Pad[]) {
  const uncounted = pads.filter(({ result }) => !result);
  const results = await fetchResults(uncounted);
  const counted = new Map(uncounted.map((pad, place) => [pad.id, { pad, result: results[place] }]));
  function withResult(now: Pad): Pad {
    const { pad, result } = counted.get(now.id) ?? {};
    return result && "scores" in result && pad?.changed === now.changed && !now.result
      ? { ...now, result }
      : now;
  }
  if (uncounted.length > 0) await changePads((all) => all.map(withResult));
}
