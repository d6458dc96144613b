// All that this device holds, as one file. The service writes and checks it.
import { askDevice } from "../api/device";
import { t } from "../i18n";
import { passed } from "../learn/progress";
import { changedChoices } from "../newtable/choices";
import { type Pad, type PastPad, pads, pastPads } from "../pad/stored";
import { autoplayForced, chatOn, lettersOn, ownName, soundOn } from "../preferences";
import { download } from "../ui/files";
import type { Imported, Remembered } from "../wire";

const SWITCHES = { sound: soundOn, autoplay: autoplayForced, chat: chatOn, letters: lettersOn };

export async function exportAll() {
  const remembered = {
    name: ownName.get(),
    switches: Object.fromEntries(
      Object.entries(SWITCHES).map(([name, each]) => [name, each.get()]),
    ),
    choices: changedChoices.get(),
    lessons: passed.get(),
    pads: [...pastPads.get(), ...Object.values(pads.get())],
  };
  const file = await askDevice("api/ui/export", { body: remembered });
  const day = new Date().toISOString().slice(0, 10);
  download(`pakka-${day}.json`, "application/json", JSON.stringify(file));
}

/** Adds what the file holds to what is here. Gives the numbers of matches that were new. */
export async function importAll(file: File, onProgress: (share: number) => void) {
  const options = { body: file, onProgress };
  const { matches, remembered } = await askDevice<Imported>("api/ui/import", options);
  adoptSettings(remembered);
  return { matches, pads: adoptPads(remembered.pads as unknown as (Pad | PastPad)[]) };
}

/** What has been chosen on this device stays, and a switch that is off on either is off. */
function adoptSettings({ name, switches, choices, lessons }: Remembered) {
  ownName.set(ownName.get() || name);
  for (const [key, each] of Object.entries(SWITCHES))
    each.set(each.get() && switches[key] !== false);
  changedChoices.set({ ...(choices as object), ...changedChoices.get() });
  passed.set([...new Set([...passed.get(), ...lessons])]);
}

/** A match in progress goes among the past ones, if this device has its own of that game. */
function adoptPads(theirs: (Pad | PastPad)[]): number {
  const [running, past] = [{ ...pads.get() }, [...pastPads.get()]];
  const content = ({ game, names, rounds }: Pad) =>
    JSON.stringify([game, names, rounds.map((round) => Object.entries(round).sort())]);
  const known = new Set([...past, ...Object.values(running)].map((pad) => pad && content(pad)));
  const added = theirs.filter((pad) => !known.has(content(pad)));
  for (const pad of added) {
    const ended = "ended" in pad && pad.ended;
    if (!ended && !running[pad.game]?.rounds.length) running[pad.game] = pad;
    else if (pad.rounds.length) past.push({ ...pad, ended: ended || (pad.noted ?? Date.now()) });
  }
  const saved = [pastPads.set(past.sort((a, b) => a.ended - b.ended)), pads.set(running)];
  if (saved.includes(false)) throw new Error(t("error.storage_full"));
  return added.length;
}
