// What the page and its two workers tell each other.

/** A request to the device's service. `path` and `body` are as they would be sent to a server. */
export interface Question {
  number: number;
  path: string;
  body: Blob | string;
}

export type FromPython =
  | { number: number; refused: boolean; json: string }
  | { number: number; progress: number }
  /** Why the last commit failed, or null if it did not. It may have been a bot's. */
  | { unsaved: StorageFailure | null }
  /** Any call to the database has failed. */
  | { storageFailed: true }
  | { cannotStart: "no_wasm" | "download_failed" };

export type StorageFailure = "storage_full" | "storage_blocked" | "storage_newer" | "storage_lost";

export function storageFailure(error: unknown): StorageFailure {
  const { name } = error as Error;
  if (name === "QuotaExceededError") return "storage_full";
  if (name === "UnknownError") return "storage_lost";
  return name === "VersionError" ? "storage_newer" : "storage_blocked";
}

/** To the service worker. The last asks for nothing, and only keeps the browser from ending it. */
export type ToServiceWorker = "take over" | "check files" | "keep running";

export type FromServiceWorker =
  | { progress: number }
  | { failure: "storage_full" | "download_failed" }
  /** Whether the browser has erased some of the app's files, which are then fetched again. */
  | { erased: boolean }
  /** Another tab is open, so the later version does not take over yet. */
  | { staysWaiting: true };
