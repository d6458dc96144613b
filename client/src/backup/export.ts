// Writing all that this browser keeps to one file.

import { t } from "../i18n";
import { logFrom, reading, type TableRow } from "../storage/database";
import { storageFailure } from "../storage/failure";
import { loadPads } from "../storage/pads";
import { backedUp, countMatches } from "../storage/persistence";
import { download, localDate } from "../ui/files";
import { ArchiveWriter } from "./archive";
import { CONTENTS, FORMAT, itemName, SETTINGS, VERSION } from "./format";
import { ownSettings } from "./settings";

export async function exportAll(onProgress: (share: number) => void) {
  try {
    download(
      `pakka-${localDate(Date.now())}.pakka`,
      "application/octet-stream",
      await write(onProgress),
    );
    backedUp.set(await countMatches());
  } catch (error) {
    throw error instanceof DOMException ? new Error(t(`error.${storageFailure(error)}`)) : error;
  }
}

async function write(onProgress: (share: number) => void) {
  const items = new Map<string, () => Promise<string>>();
  items.set(SETTINGS, async () => JSON.stringify(ownSettings()));
  for (const { result: _, ...pad } of await loadPads()) {
    items.set(itemName("pad", pad.game, pad.noted, pad.id), async () => JSON.stringify(pad));
  }
  for (const table of await reading(({ tables }) => tables.getAll())) {
    const name = itemName("match", gameOf(table), table.updated * 1000, table.id);
    items.set(name, () => matchAsJson(table));
  }
  const archive = new ArchiveWriter();
  archive.add(
    CONTENTS,
    JSON.stringify({ format: FORMAT, version: VERSION, items: [...items.keys()] }),
  );
  for (const [place, [name, json]] of [...items].entries()) {
    archive.add(name, await json());
    onProgress((place + 1) / items.size);
  }
  return archive.finish();
}

// Nothing stored is parsed, so a damaged match cannot keep the others out of the backup.
const gameOf = ({ summary }: TableRow) => /"game":"(\w+)"/.exec(summary)?.[1] ?? "";

/** As `FiledMatch` in device/importing.py. */
async function matchAsJson({ id }: TableRow): Promise<string> {
  const log = await reading((stores) => stores.log.getAll(logFrom(id)));
  return `{"id":"${id}","log":[${log.map(({ at, entry }) => `[${at},${entry}]`).join(",")}]}`;
}
