// The score pad's matches in this browser, as all of its tabs share them.

import { observable } from "../observable";
import { type Stores, writing } from "./database";
import { type StorageFailure, storageFailure } from "./failure";
import { padsInLocalStorage, removePadsFromLocalStorage } from "./firstPads";
import { mergePads } from "./mergePads";
import type { Pad } from "./pad";
import { askToPersist } from "./persistence";

/** Gives the pads as they should be. A pad that it does not change must be the same object. */
type Change = (pads: Pad[]) => Pad[];

/** Null until `loadPads` has read them. */
export const pads = observable<Pad[] | null>(null);
/** Why the latest changes are in memory only, if they are. Each later change tries them again. */
export const padsUnsaved = observable<StorageFailure | null>(null);

const otherTabs = new BroadcastChannel("pakka.pads");
otherTabs.onmessage = () => pads.get() && loadPads();

let unsaved: Change[] = [];
let inTurn: Promise<unknown> = Promise.resolve();

/** Reads the pads again, and moves in those that an earlier release left in local storage. */
export async function loadPads(): Promise<Pad[]> {
  const old = padsInLocalStorage();
  if (old.length === 0 || padsUnsaved.get()) return changePads((all) => all);
  const merged = await changePads((all) => mergePads(all, old).pads);
  if (!padsUnsaved.get()) removePadsFromLocalStorage();
  return merged;
}

/** Applies `change` to the pads as they are stored now. If it throws, nothing is changed. */
export function changePads(change: Change): Promise<Pad[]> {
  const done = inTurn.then(() => apply(change));
  inTurn = done.catch(() => {});
  return done;
}

async function apply(change: Change): Promise<Pad[]> {
  try {
    const { changed, hasWritten } = await writing((stores) => save(stores, change));
    if (hasWritten) {
      otherTabs.postMessage(null);
      askToPersist();
    }
    pads.set(changed);
    unsaved = [];
    padsUnsaved.set(null);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const before = pads.get() ?? [];
    pads.set(change(before));
    if (pads.get() !== before) unsaved.push(change);
    padsUnsaved.set(storageFailure(error));
  }
  return pads.get() as Pad[];
}

/** A change that waited in memory gives way to what another tab has saved since. */
function unlessRefused(all: Pad[], change: Change): Pad[] {
  try {
    return change(all);
  } catch {
    return all;
  }
}

async function save({ pads: store }: Stores<"readwrite">, change: Change) {
  const before = await store.getAll();
  const changed = change(unsaved.reduce(unlessRefused, before));
  const [unchanged, kept] = [new Set(before), new Set(changed.map(({ id }) => id))];
  const writes = [
    ...changed.filter((pad) => !unchanged.has(pad)).map((pad) => store.put(pad)),
    ...before.filter(({ id }) => !kept.has(id)).map(({ id }) => store.delete(id)),
  ];
  await Promise.all(writes);
  return { changed, hasWritten: writes.length > 0 };
}
