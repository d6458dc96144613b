// The calls that device/store.py makes. Their arguments and results travel as JSON.
import type { FromPython } from "../api/messages";
import {
  type Database,
  type LogRow,
  logFrom,
  TABLE_CHANGES,
  type TableChange,
  type TableRow,
  withDatabase,
} from "../storage/database";
import { storageFailure } from "../storage/failure";

export const changes = new BroadcastChannel(TABLE_CHANGES);

const writing = (stored: Database) =>
  stored.transaction(["tables", "log"], "readwrite", { durability: "strict" });

const CALLS = {
  /**
   * Each log must end just before its new rows. So of two tabs that write at once one is refused,
   * and a table that was deleted or erased takes no more rows.
   */
  async append(stored: Database, tables: TableRow[], log: LogRow[]) {
    const all = writing(stored);
    const logs = all.objectStore("log");
    for (const { id } of tables) {
      const last = await logs.openKeyCursor(logFrom(id), "prev");
      const next = last ? last.key[1] + 1 : 0;
      if (log.find(({ table }) => table === id)?.seq !== next) return false;
    }
    await Promise.all([
      ...log.map((row) => logs.add(row)),
      ...tables.map((row) => all.objectStore("tables").put(row)),
      all.done,
    ]);
    changes.postMessage({ changed: tables.map(({ id }) => id) } satisfies TableChange);
    return true;
  },
  async delete(stored: Database, table: string, unchangedSince: number) {
    const all = writing(stored);
    const row = await all.objectStore("tables").get(table);
    if (!row || row.updated > unchangedSince) return false;
    await Promise.all([
      all.objectStore("log").delete(logFrom(table)),
      all.objectStore("tables").delete(table),
      all.done,
    ]);
    changes.postMessage({ deleted: table } satisfies TableChange);
    return true;
  },
  read: (stored: Database, table: string, seq: number, most: number) =>
    stored.getAll("log", logFrom(table, seq), most),
  row: (stored: Database, table: string) => stored.get("tables", table),
  tables: (stored: Database, prefix: string) =>
    stored.getAll("tables", IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
  find_share: (stored: Database, share: string) => stored.getKeyFromIndex("tables", "share", share),
  overdue: (stored: Database, moment: number, most: number) =>
    stored.getAllKeysFromIndex("tables", "due", IDBKeyRange.upperBound(moment), most),
};

export async function callStore(name: keyof typeof CALLS, json: string): Promise<string> {
  const call = CALLS[name] as (stored: Database, ...values: unknown[]) => Promise<unknown>;
  const outcome = await withDatabase((stored) => call(stored, ...JSON.parse(json))).then(
    (value) => ({ value: value ?? null, failure: null }),
    (error) => ({ value: null, failure: storageFailure(error) }),
  );
  if (name === "append") postMessage({ unsaved: outcome.failure } satisfies FromPython);
  if (outcome.failure) postMessage({ storageFailed: true } satisfies FromPython);
  return JSON.stringify(outcome);
}
