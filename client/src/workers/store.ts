// The calls that device/store.py makes. Their arguments and results travel as JSON.
import { CHANGES, database, type LogRow, type TableRow } from "../api/database";
import { type FromPython, storageFailure } from "../api/messages";

export const changes = new BroadcastChannel(CHANGES);

const CALLS = {
  /** A log's key is the compare-and-set, so of two tabs that write at once, one is refused. */
  async append(tables: TableRow[], log: LogRow[]) {
    const all = (await database()).transaction(["tables", "log"], "readwrite", {
      durability: "strict",
    });
    const writes = [
      ...log.map((row) => all.objectStore("log").add(row)),
      ...tables.map((row) => all.objectStore("tables").put(row)),
    ];
    try {
      await Promise.all([...writes, all.done]);
    } catch (error) {
      if ((error as Error).name === "ConstraintError") return false;
      throw error;
    }
    changes.postMessage(tables.map(({ id }) => id));
    return true;
  },
  read: async (table: string, seq: number, most: number) =>
    (await database()).getAll("log", IDBKeyRange.bound([table, seq], [table, Infinity]), most),
  row: async (table: string) => (await (await database()).get("tables", table)) ?? null,
  tables: async () => (await database()).getAll("tables"),
  find_share: async (share: string) =>
    (await (await database()).getKeyFromIndex("tables", "share", share)) ?? null,
  overdue: async (moment: number, most: number) =>
    (await database()).getAllKeysFromIndex("tables", "due", IDBKeyRange.upperBound(moment), most),
};

export async function callStore(name: keyof typeof CALLS, json: string): Promise<string> {
  const call = CALLS[name] as (...values: unknown[]) => Promise<unknown>;
  const outcome = await call(...JSON.parse(json)).then(
    (value) => ({ value, failure: null }),
    (error) => ({ value: null, failure: storageFailure(error) }),
  );
  if (name === "append") postMessage({ unsaved: outcome.failure } satisfies FromPython);
  return JSON.stringify(outcome);
}
