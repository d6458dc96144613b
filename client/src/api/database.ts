// The tables that are played on this device, in IndexedDB. This is a stored format.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const VERSION = 1;

/** The fields are those of `TableRow` and `LogRow` in service/store.py. */
export interface TableRow {
  id: string;
  share: string;
  due: number | null;
}
export interface LogRow {
  table: string;
  seq: number;
}

interface Schema extends DBSchema {
  tables: { key: string; value: TableRow; indexes: { share: string; due: number } };
  log: { key: [string, number]; value: LogRow };
}

/** Whoever changes tables sends their ids on this channel, to every tab and worker. */
export const CHANGES = "pakka.changes";

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** It is opened again after a failure, and after the browser or a later release has closed it. */
export function database() {
  const forget = () => {
    opened = undefined;
  };
  opened ??= openDB<Schema>("pakka", VERSION, {
    upgrade(empty) {
      const tables = empty.createObjectStore("tables", { keyPath: "id" });
      tables.createIndex("share", "share");
      tables.createIndex("due", "due");
      empty.createObjectStore("log", { keyPath: ["table", "seq"] });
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
