// What a backup's items are called. This is a stored format.
import { localDate } from "../ui/files";

export const FORMAT = "pakka-device";
export const VERSION = 2;

/** The first item: `format`, `version`, and in `items` the names of the others. */
export const CONTENTS = "contents";
export const SETTINGS = "settings";

export type Kind = "match" | "pad";

/** A name says enough for a person to tell which match it was, should the item be damaged. */
export const itemName = (kind: Kind, game: string, time: number, id: string) =>
  [kind, game, localDate(time), id].join("_");

export function partsOf(name: string) {
  const [kind = "", game = "", day = ""] = name.split("_");
  return { kind, game, day };
}
