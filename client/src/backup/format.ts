// What a backup's items are called. This is a stored format.

export const FORMAT = "pakka-device";
export const VERSION = 3;

/** The first item: `format`, `version`, and in `items` the names of the others. */
export const CONTENTS = "contents";
export const SETTINGS = "settings";

export const KINDS = ["match", "pad", "day", "puzzle"] as const;

/** A name says enough for a person to tell which match it was, should the item be damaged. */
export const itemName = (
  kind: (typeof KINDS)[number],
  game: string,
  day: string,
  ...id: string[]
) => [kind, game, day, ...id].join("_");

export function partsOf(name: string) {
  const [kind = "", game = "", day = ""] = name.split("_");
  return { kind, game, day };
}
