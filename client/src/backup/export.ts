// Writing all that this browser keeps to one file.

import { localDate, today } from "../dates";
import { withClearFailure } from "../storage/clearFailure";
import { logFrom, reading, type TableRow } from "../storage/database";
import { loadPads } from "../storage/pads";
import { backedUp, countMatches } from "../storage/persistence";
import { download } from "../ui/files";
import { ArchiveWriter } from "./archive";
import { CONTENTS, FORMAT, itemName, SETTINGS, VERSION } from "./format";
import { ownSettings } from "./settings";

export async function exportAll(onProgress: (share: number) => void) {
  const file = await withClearFailure(write(onProgress));
  download(`pakka-${today()}.pakka`, "application/octet-stream", file);
  backedUp.set(await countMatches());
}

async function write(onProgress: (share: number) => void) {
  const items = new Map<string, () => Promise<string>>();
  items.set(SETTINGS, async () => JSON.stringify(ownSettings()));
  for (const { result: _, ...pad } of await loadPads()) {
    const name = itemName("pad", pad.game, localDate(pad.noted), pad.id);
    items.set(name, async () => JSON.stringify(pad));
  }
  for (const day of await reading(({ days }) => days.getAll())) {
    items.set(itemName("day", "all", day.date), async () => JSON.stringify(day));
  }
  for (const puzzle of await reading(({ puzzles }) => puzzles.getAll())) {
    const name = itemName("puzzle", puzzle.game, puzzle.due, puzzle.id);
    items.set(name, async () => JSON.stringify(puzzle));
  }
  for (const table of await reading(({ tables }) => tables.getAll())) {
    const name = itemName("match", gameOf(table), localDate(table.updated * 1000), table.id);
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
