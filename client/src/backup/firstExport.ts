// Export file 1: one JSON document with everything in it, and no ids for its pads.

import { localDate } from "../dates";
import { t } from "../i18n";
import { isObject } from "../storage/checks";
import { fromFirstFormat } from "../storage/firstPads";
import { readText } from "../ui/files";
import type { Item } from "./archive";
import { itemName, SETTINGS } from "./format";

const MAX_MEGABYTES = 250; // it is read whole, and this is some 4,000 matches

/** Its parts, as the items of today's backup. */
export async function* readFirstExport(file: Blob): AsyncGenerator<Item> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new Error(t("backup.too_large", { megabytes: MAX_MEGABYTES }));
  }
  const { version, remembered, tables } = await readText(file)
    .then(JSON.parse)
    .catch(() => ({}));
  if (version > 1) throw new Error(t("backup.newer"));
  if (!isObject(remembered) || !Array.isArray(remembered.pads) || !Array.isArray(tables)) {
    throw new Error(t("backup.unreadable"));
  }
  yield { name: SETTINGS, content: remembered, progress: 0 };
  for (const [place, old] of remembered.pads.entries()) {
    const name = itemName("pad", old?.game, old?.ended ?? old?.noted, `${place}`);
    yield { name, content: fromFirstFormat(old), progress: 0 };
  }
  for (const [place, table] of tables.entries()) {
    const [at, opened] = Array.isArray(table?.log?.[0]) ? table.log[0] : [];
    const name = itemName("match", opened?.game, localDate(at * 1000), `${place}`);
    yield { name, content: table, progress: (place + 1) / tables.length };
  }
}
