// Pakka's service on this device: a worker that answers the same requests as a server does.
import { observable } from "../observable";
import { checkConnection, type Database, TABLE_CHANGES, withDatabase } from "../storage/database";
import { Refusal, type RequestOptions } from "./http";
import type { FromPython, Question, StorageFailure } from "./messages";
import { downloadEnded, hasApp, IS_SITE } from "./offline";

/** The worker's address. The build gives it. */
declare const PYTHON_WORKER: string;

/** Whether a request is waiting for Python to be fetched and started. */
export const starting = observable(false);
/** Why the last move at a table here could not be saved, if it could not. */
export const unsaved = observable<StorageFailure | null>(null);
/** Whether any match has been played here. */
export const hasTables = observable(false);

type Answer = Extract<FromPython, { number: number }>;
const waiting = new Map<number, (answer: Answer | Refusal) => void>();
let asked = 0;
let worker: Promise<Worker> | undefined;
let hasAnswered = false;

// It is a failure that may pass, like a server's 503.
const failure = (code: string) => new Refusal({ code, params: {}, message: code }, 503);

/** Starts Python, unless it is running. After a failure, the next call tries again. */
export function startDevice(): Promise<Worker> {
  worker ??= downloadEnded().then(() => {
    const started = new Worker(PYTHON_WORKER, { type: "module" });
    function giveUp(code: string) {
      started.terminate();
      [worker, hasAnswered] = [undefined, false];
      for (const tell of waiting.values()) tell(failure(code));
    }
    started.onerror = () => giveUp("download_failed");
    started.onmessage = ({ data }: MessageEvent<FromPython>) => {
      if ("cannotStart" in data) giveUp(data.cannotStart);
      else if ("unsaved" in data) unsaved.set(data.unsaved);
      else if ("storageFailed" in data) checkConnection();
      else {
        hasAnswered = true;
        waiting.get(data.number)?.(data);
      }
    };
    return started;
  });
  return worker;
}

export const hasWebAssembly = () => typeof WebAssembly !== "undefined";

export async function askDevice<T>(path: string, options: RequestOptions = {}): Promise<T> {
  if (!hasWebAssembly()) throw failure("no_wasm");
  const { body, onProgress } = options;
  const number = asked++;
  const question: Question = {
    number,
    path,
    body: body instanceof Blob ? body : JSON.stringify(body ?? {}),
  };
  starting.set(!hasAnswered);
  return new Promise<T>((resolve, reject) => {
    waiting.set(number, (answer) => {
      starting.set(false);
      if ("progress" in answer) return onProgress?.(answer.progress);
      waiting.delete(number);
      if (answer instanceof Refusal) reject(answer);
      else if (answer.refused) reject(new Refusal(JSON.parse(answer.json)));
      else resolve(JSON.parse(answer.json));
    });
    startDevice().then((started) => started.postMessage(question));
  });
}

const found = new Set<string>();

/** Whether the id of a table or a replay link is of one on this device. */
export async function findOnDevice(id: string): Promise<boolean> {
  if (IS_SITE || found.has(id)) return true;
  if (!hasApp() && !hasTables.get()) return false;
  const look = async (stored: Database) => {
    const keys = [stored.getKey("tables", id), stored.getKeyFromIndex("tables", "share", id)];
    return (await Promise.all(keys)).some(Boolean);
  };
  if (await withDatabase(look).catch(() => false)) found.add(id);
  return isOnDevice(id);
}

/** As `findOnDevice`, for an id that it has been asked about. */
export const isOnDevice = (id: string) => IS_SITE || found.has(id);

/** Sets `hasTables`, now and whenever any tab commits something. */
export async function watchTables() {
  new BroadcastChannel(TABLE_CHANGES).onmessage = () => hasTables.set(true);
  const count = withDatabase((stored) => stored.count("tables"));
  hasTables.set((await count.catch(() => 0)) > 0);
}
