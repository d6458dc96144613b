// All the matches and puzzles that this browser keeps, in IndexedDB. This is a stored format.
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Day } from "./day";
import type { Pad } from "./pad";
import type { KeptPuzzle } from "./puzzle";

const VERSION = 3;

/** The fields are those of `TableRow` and `LogRow` in service/store.py. */
export interface TableRow {
  id: string;
  share: string;
  summary: string;
  updated: number;
  due: number | null;
}
export interface LogRow {
  table: string;
  seq: number;
  at: number;
  entry: string;
}

interface Schema extends DBSchema {
  tables: { key: string; value: TableRow; indexes: { share: string; due: number } };
  log: { key: [string, number]; value: LogRow };
  pads: { key: string; value: Pad };
  days: { key: string; value: Day };
  puzzles: { key: string; value: KeptPuzzle };
}
type Database = IDBPDatabase<Schema>;

const STORES = ["tables", "log", "pads", "days", "puzzles"] as const;
type Mode = "readonly" | "readwrite";
/** The database's stores, in one transaction. */
export type Stores<M extends Mode = "readonly"> = {
  [Name in (typeof STORES)[number]]: IDBPObjectStore<Schema, typeof STORES, Name, M>;
};

/** Whoever changes tables says so on this channel, to every tab and worker. */
export const TABLE_CHANGES = "pakka.tables";
export type TableChange = { changed: string[] } | { deleted: string };

/** The keys of a table's log, from `seq` on. */
export const logFrom = (table: string, seq = 0) =>
  IDBKeyRange.bound([table, seq], [table, Infinity]);

let opened: Promise<Database> | undefined;

/** It is opened again after a failure, and after the browser or a later release has closed it. */
function database() {
  const forget = () => {
    opened = undefined;
  };
  opened ??= openDB<Schema>("pakka", VERSION, {
    upgrade(older, version) {
      if (version < 1) {
        const tables = older.createObjectStore("tables", { keyPath: "id" });
        tables.createIndex("share", "share");
        tables.createIndex("due", "due");
        older.createObjectStore("log", { keyPath: ["table", "seq"] });
      }
      if (version < 2) older.createObjectStore("pads", { keyPath: "id" });
      if (version < 3) {
        older.createObjectStore("days", { keyPath: "date" });
        older.createObjectStore("puzzles", { keyPath: "id" });
      }
    },
    blocking(_ours, _theirs, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** Has the event "lost" when a database that has been open can no longer be opened. */
export const connection = new EventTarget();
let hasBeenOpen = false;

const isBroken = (error: unknown) =>
  ["UnknownError", "InvalidStateError"].includes((error as Error).name);

/** If the connection has broken, `work` is done again on a new one. It must be safe to repeat. */
async function withDatabase<T>(work: (stored: Database) => Promise<T>): Promise<T> {
  const used = database();
  try {
    const stored = await used;
    hasBeenOpen = true;
    return await work(stored);
  } catch (error) {
    if (!hasBeenOpen || !isBroken(error)) throw error;
  }
  if (opened === used) opened = undefined;
  const reopened = database();
  reopened.catch((error) => isBroken(error) && connection.dispatchEvent(new Event("lost")));
  return work(await reopened);
}

/** Resolves once the transaction has ended, and fails if the browser aborts it. */
function transact<M extends Mode, T>(mode: M, work: (stores: Stores<M>) => Promise<T>) {
  return withDatabase(async (stored) => {
    const all = stored.transaction(STORES, mode, { durability: "strict" });
    const stores = Object.fromEntries(STORES.map((name) => [name, all.objectStore(name)]));
    const [result] = await Promise.all([(async () => work(stores as Stores<M>))(), all.done]);
    return result as T;
  });
}

export const reading = <T>(work: (stores: Stores) => Promise<T>) => transact("readonly", work);

export const writing = <T>(work: (stores: Stores<"readwrite">) => Promise<T>) =>
  transact("readwrite", work);

export const checkConnection = () => reading(({ pads }) => pads.count()).catch(() => 0);
