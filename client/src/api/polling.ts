import type { Update } from "../wire";
import { Refusal, request, Unreachable } from "./http";

// Milliseconds. The server says something at least every four seconds.
export const SILENCE = 6500;
const KNOCK = 1000;
const QUICK_KNOCK = 250;

const CONNECTIONS = 6; // the most that a browser keeps to one server

export type Cursor = Pick<Update, "ply" | "stamp">;

export interface Reader {
  table: string;
  token: string | null;
  signal: AbortSignal;
}

/** Waits for news since the cursor. Without one, the answer is the present, at once. */
export function poll({ table, token, signal }: Reader, since?: Cursor): Promise<Update> {
  const query = new URLSearchParams(since && { ply: `${since.ply}`, stamp: since.stamp });
  return request(`api/ui/tables/${table}/updates?${query}`, { token, signal, patience: SILENCE });
}

/**
 * Asks until the server answers. Tries overlap, so one that is lost on a dead link delays nothing
 * (C1). The first come quickly, as each may only use up a connection that died while idle.
 */
export function knock(reader: Reader): Promise<Update> {
  const tries: AbortController[] = [];
  let timer: number | undefined;
  return new Promise<Update>((resolve, reject) => {
    function ask() {
      tries.at(-(CONNECTIONS - 1))?.abort();
      const own = new AbortController();
      tries.push(own);
      poll({ ...reader, signal: own.signal }).then(resolve, (error) => {
        if (error instanceof Refusal) reject(error);
      });
      timer = setTimeout(ask, tries.length <= CONNECTIONS ? QUICK_KNOCK : KNOCK);
    }
    reader.signal.addEventListener("abort", () => reject(new Unreachable()));
    ask();
  }).finally(() => {
    clearTimeout(timer);
    for (const each of tries) each.abort();
  });
}
