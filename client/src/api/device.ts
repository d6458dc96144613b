// Pakka's service on this device: a worker that answers the same requests as a server does.
import { observable } from "../observable";
import { checkConnection, reading, type Stores, TABLE_CHANGES } from "../storage/database";
import type { StorageFailure } from "../storage/failure";
import type { Backend, Call } from "./backend";
import { Refusal } from "./http";
import type { FromPython, Question } from "./messages";
import { downloadEnded, hasApp } from "./offline";

/** The worker's address. The build gives it. */
declare const PYTHON_WORKER: string;

/** Whether a request is waiting for Python to be fetched and started. */
export const starting = observable(false);
const unsaved = observable<StorageFailure | null>(null);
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

const call: Call = async (name, body, { onProgress } = {}) => {
  if (!hasWebAssembly()) throw failure("no_wasm");
  const number = asked++;
  const question: Question = { number, name, body: JSON.stringify(body) };
  starting.set(!hasAnswered);
  return new Promise((resolve, reject) => {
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
};

export const device: Backend = {
  call,
  reach: (table) => call("updates", table),
  list: async (read) => (hasTables.get() ? read(call) : []),
  can: { share: false },
  withinReach: observable(true),
  unsaved,
};

/** Whether the id of a table or a replay link is of one on this device. */
export async function isOnDevice(id: string): Promise<boolean> {
  async function look({ tables }: Stores) {
    const keys = [tables.getKey(id), tables.index("share").getKey(id)];
    return (await Promise.all(keys)).some(Boolean);
  }
  return (hasApp() || hasTables.get()) && reading(look).catch(() => false);
}

/** Sets `hasTables`, now and whenever any tab commits something. */
export async function watchTables() {
  new BroadcastChannel(TABLE_CHANGES).onmessage = () => hasTables.set(true);
  const count = reading(({ tables }) => tables.count());
  hasTables.set((await count.catch(() => 0)) > 0);
}
