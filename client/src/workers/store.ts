// The calls that device/store.py makes. Their arguments and results travel as JSON.
import type { FromPython } from "../api/messages";
import {
  type LogRow,
  logFrom,
  reading,
  TABLE_CHANGES,
  type TableChange,
  type TableRow,
  writing,
} from "../storage/database";
import { storageFailure } from "../storage/failure";

export const changes = new BroadcastChannel(TABLE_CHANGES);

const CALLS = {
  /**
   * Each log must end just before its new rows. So of two tabs that write at once one is refused,
   * and a table that was deleted or erased takes no more rows.
   */
  async append(rows: TableRow[], entries: LogRow[]) {
    const appended = await writing(async ({ tables, log }) => {
      for (const { id } of rows) {
        const last = await log.openKeyCursor(logFrom(id), "prev");
        const next = last ? last.key[1] + 1 : 0;
        if (entries.find(({ table }) => table === id)?.seq !== next) return false;
      }
      await Promise.all([
        ...entries.map((entry) => log.add(entry)),
        ...rows.map((row) => tables.put(row)),
      ]);
      return true;
    });
    if (appended) changes.postMessage({ changed: rows.map(({ id }) => id) } satisfies TableChange);
    return appended;
  },
  async delete(table: string, unchangedSince: number) {
    const deleted = await writing(async ({ tables, log }) => {
      const row = await tables.get(table);
      if (!row || row.updated > unchangedSince) return false;
      await Promise.all([log.delete(logFrom(table)), tables.delete(table)]);
      return true;
    });
    if (deleted) changes.postMessage({ deleted: table } satisfies TableChange);
    return deleted;
  },
  read: (table: string, seq: number, most: number) =>
    reading(({ log }) => log.getAll(logFrom(table, seq), most)),
  row: (table: string) => reading(({ tables }) => tables.get(table)),
  tables: () => reading(({ tables }) => tables.getAll()),
  ids: () => reading(({ tables }) => tables.getAllKeys()),
  find_share: (share: string) => reading(({ tables }) => tables.index("share").getKey(share)),
  overdue: (moment: number, most: number) =>
    reading(({ tables }) => tables.index("due").getAllKeys(IDBKeyRange.upperBound(moment), most)),
};

export async function callStore(name: keyof typeof CALLS, json: string): Promise<string> {
  const call = CALLS[name] as (...values: unknown[]) => Promise<unknown>;
  const outcome = await call(...JSON.parse(json)).then(
    (value) => ({ value: value ?? null, failure: null }),
    (error) => ({ value: null, failure: storageFailure(error) }),
  );
  if (name === "append") postMessage({ unsaved: outcome.failure } satisfies FromPython);
  if (outcome.failure) postMessage({ storageFailed: true } satisfies FromPython);
  return JSON.stringify(outcome);
}
