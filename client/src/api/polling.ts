import type { Update } from "../wire";
import { askDevice, isOnDevice } from "./device";
import { Refusal, request, Unreachable } from "./http";

// Milliseconds. The server says something at least every four seconds.
export const SILENCE_TIMEOUT = 6500;
const RETRY_INTERVAL = 1000;
const FIRST_RETRY_INTERVAL = 250;

const MAX_CONNECTIONS = 6; // the most that a browser keeps to one server

export type Cursor = Pick<Update, "ply" | "stamp">;

export interface Subscription {
  table: string;
  token: string | null;
  signal: AbortSignal;
}

/** Waits for the first update after `since`. Without `since`, gets the current state at once. */
export function poll({ table, token, signal }: Subscription, since?: Cursor): Promise<Update> {
  const query = new URLSearchParams(since && { ply: `${since.ply}`, stamp: since.stamp });
  const path = `api/ui/tables/${table}/updates?${query}`;
  if (isOnDevice(table)) return askDevice(path);
  return request(path, { token, signal, timeout: SILENCE_TIMEOUT });
}

/**
 * Asks until the server answers. Tries overlap, so one that is lost on a dead link delays nothing
 * (C1). The first come quickly, as each may only use up a connection that died while idle.
 */
export function pollUntilAnswered(subscription: Subscription): Promise<Update> {
  const tries: AbortController[] = [];
  let timer: number | undefined;
  return new Promise<Update>((resolve, reject) => {
    function ask() {
      tries.at(-(MAX_CONNECTIONS - 1))?.abort();
      const own = new AbortController();
      tries.push(own);
      poll({ ...subscription, signal: own.signal }).then(resolve, (error) => {
        if (error instanceof Refusal) reject(error);
      });
      timer = setTimeout(
        ask,
        tries.length <= MAX_CONNECTIONS ? FIRST_RETRY_INTERVAL : RETRY_INTERVAL,
      );
    }
    subscription.signal.addEventListener("abort", () => reject(new Unreachable()));
    ask();
  }).finally(() => {
    clearTimeout(timer);
    for (const each of tries) each.abort();
  });
}
