// The server that this page came from, as a backend.
import { observable } from "../observable";
import type { Created, NewTable, Update } from "../wire";
import type { Backend } from "./backend";
import { type Body, post, Refusal, request, Unreachable, withinReach } from "./http";
import { currentToken, withToken } from "./identity";
import { SILENCE_TIMEOUT, TableSocket } from "./TableSocket";

// Milliseconds.
const RETRY_INTERVAL = 1000;
const FIRST_RETRY_INTERVAL = 250;
const SLOW_AFTER = 1500;

const MAX_CONNECTIONS = 6; // the most that a browser keeps to one server

export const server: Backend = {
  call: (name, body, options = {}) =>
    withToken(!!options.asSomeone, (token) => post(name, body, { ...options, token })),
  reach,
  Socket: TableSocket,
  async list(read) {
    // The device's list must not wait for it. Lists are read again when the server returns.
    if (!withinReach.get() && currentToken()) throw new Unreachable();
    return withToken(false, async (token) =>
      token ? read((name, body) => post(name, body, { token })) : [],
    );
  },
  can: { share: true },
  withinReach,
  unsaved: observable(null),
};

// Only a server has lobbies, and they go by its public routes.
export const createTable = (body: NewTable) =>
  withToken(true, (token) => request<Created>("api/tables", body, { token }));
export const joinTable = (table: string, name: string) =>
  withToken(true, (token) => request(`api/tables/${table}/join`, { name }, { token }));
export const startTable = (table: string) =>
  withToken(true, (token) => request(`api/tables/${table}/start`, {}, { token }));

/**
 * Tries overlap, so one that is lost on a dead link delays nothing. The first come quickly, as each
 * may only use up a connection that died while idle.
 */
function reach(table: Body<"updates">, signal: AbortSignal, onSlow: () => void): Promise<Update> {
  signal.throwIfAborted();
  const tries: AbortController[] = [];
  const warning = setTimeout(onSlow, SLOW_AFTER);
  let timer: number | undefined;
  return new Promise<Update>((resolve, reject) => {
    function ask() {
      tries.at(-(MAX_CONNECTIONS - 1))?.abort();
      const own = new AbortController();
      tries.push(own);
      const options = { signal: own.signal, timeout: SILENCE_TIMEOUT };
      server.call("updates", table, options).then(resolve, (error) => {
        if (error instanceof Refusal) reject(error);
      });
      timer = setTimeout(
        ask,
        tries.length <= MAX_CONNECTIONS ? FIRST_RETRY_INTERVAL : RETRY_INTERVAL,
      );
    }
    signal.addEventListener("abort", () => reject(new Unreachable()));
    ask();
  }).finally(() => {
    clearTimeout(timer);
    clearTimeout(warning);
    for (const each of tries) each.abort();
  });
}
