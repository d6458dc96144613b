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
  | { cannotStart: "no_wasm" | "download_failed" };

export type StorageFailure = "storage_full" | "storage_blocked" | "storage_newer";

export function storageFailure(error: unknown): StorageFailure {
  const { name } = error as Error;
  if (name === "QuotaExceededError") return "storage_full";
  return name === "VersionError" ? "storage_newer" : "storage_blocked";
}

/** From the service worker, while it fetches the app. */
export type Download = { progress: number } | { failure: "storage_full" | "download_failed" };
