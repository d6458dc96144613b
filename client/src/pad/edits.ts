// Everything that people do to the pad's matches. Each change names the one match that it is for.
import { fetchResults, fetchSheet } from "../api/pads";
import type { Entry } from "../games/game";
import { t } from "../i18n";
import { folded } from "../names";
import { hasBeen } from "../storage/mergePads";
import { after, newId, type Pad, playOf, withOnPad } from "../storage/pad";
import { changePads, pads } from "../storage/pads";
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
  // The browser may have erased them all under the open page, which still has them.
  const known = pads.get() ?? [];
  const stored = await changePads((all) => (all.length > 0 ? all : known));
  const before = stored.find(({ id }) => id === shown.id);
  if (!before || (shown.onPad && !before.onPad)) throw new Error(t("pad.changed"));
  const edited = edit(before);
  const sheet = await fetchSheet(edited);
  if (options.signal?.aborted) return;
  options.check?.(sheet, before);
  const saved: Pad = {
    ...withNames({ ...edited, names: before.names }, edited.names),
    earlier: hasBeen(edited, before) ? before.earlier : [...before.earlier, playOf(before)],
    changed: after(before.changed),
    result: sheet.result,
  };
  const version = ({ id, changed, renamed, onPad }: Pad) => `${[id, changed, renamed, onPad]}`;
  await changePads((all) => {
    if (!all.some((pad) => version(pad) === version(before))) throw new Error(t("pad.changed"));
    return all.map((pad) => (pad.id === saved.id ? saved : pad));
  });
}

function withNames(pad: Pad, names: string[]): Pad {
  const renamed = names.map((name, seat) => {
    const last = pad.renamed[seat] ?? 0;
    return name === pad.names[seat] ? last : after(last);
  });
  return { ...pad, names, renamed };
}

/** Puts a new match on the pad in place of `shown`. */
export async function beginMatch(game: string, lineUp: LineUp, shown: Pad | undefined) {
  const [id, now] = [newId(), after(shown?.noted ?? 0)];
  const blank = { rounds: [], left: {}, earlier: [], renamed: [], onPad: true, result: null };
  const next: Pad = { id, origins: [id], game, ...lineUp, ...blank, noted: now, changed: now };
  await changePads((all) => {
    const isOther = (pad: Pad) => pad.onPad && pad.game === game && pad.id !== shown?.id;
    if (all.some(isOther)) throw new Error(t("pad.changed"));
    return withOnPad(all, next);
  });
}

/** Puts an unfinished match back on the pad. */
export const resumeMatch = ({ id }: Pad) =>
  changePads((all) => all.filter((pad) => pad.id === id).reduce(withOnPad, all));

export const removePad = ({ id }: Pad) => changePads((all) => all.filter((pad) => pad.id !== id));

/** In every match of one game. It is refused if that would make two players of a match one. */
export function renamePlayer(game: string, name: string, newName: string) {
  function renamedIn(pad: Pad): Pad {
    const shown = shownNames(pad.names, pad.result?.scores.length ?? pad.names.length).map(folded);
    const seat = shown.indexOf(folded(name));
    if (pad.game !== game || seat < 0) return pad;
    if (shown.some((each, other) => other !== seat && each === folded(newName))) {
      throw new Error(t("pad.namesake", { name, other: newName }));
    }
    return withNames(pad, withName(pad, seat, newName).names);
  }
  return changePads((all) => all.map(renamedIn));
}

/** Counts those that have no result yet, and stores the results. */
export async function countPads(some: Pad[]) {
  const uncounted = some.filter(({ result }) => !result);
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
