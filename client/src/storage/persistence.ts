// Whether the browser will keep what is stored, and how much of it no backup holds.
import { preference } from "../preferences";
import { reading } from "./database";

let hasAsked = false;

/** Without this a browser may erase the site's data. Some ask the person, and some just decide. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export const isPersisted = async () => (await navigator.storage?.persisted?.()) ?? false;

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Against bots and on the score pad together. A day's deals count as one. */
export const countMatches = () =>
  reading(
    async ({ tables, pads, days }) =>
      (await tables.count()) + (await pads.count()) + (await days.count()),
  );

/** How many of the matches here have been in a backup. */
export const backedUp = preference("backed_up", 0);
