// What the page and its two workers tell each other.
import type { StorageFailure } from "../storage/failure";

/** A request to the device's service: an operation's name, and its body as JSON. */
export interface Question {
  number: number;
  name: string;
  body: string;
}

export type FromPython =
  | { number: number; refused: boolean; json: string }
  | { number: number; progress: number }
  /** Why the last commit failed, or null if it did not. It may have been a bot's. */
  | { unsaved: StorageFailure | null }
  /** Any call to the database has failed. */
  | { storageFailed: true }
  | { cannotStart: "no_wasm" | "download_failed" };

export type ToServiceWorker =
  | "take over"
  /** The same, but only if the page already runs its version, whose main script this is. */
  | { takeOverFor: string }
  | "check files"
  /** It asks for nothing, and only keeps the browser from ending the worker. */
  | "keep running";

export type FromServiceWorker =
  | { progress: number }
  | { failure: "storage_full" | "download_failed" }
  /** Whether the browser has erased some of the app's files, which are then fetched again. */
  | { erased: boolean }
  /** Another tab is open, so the later version does not take over yet. */
  | { staysWaiting: true };
