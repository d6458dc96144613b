import type { Farewell, Hello, Update } from "../wire";
import { Refusal, request, Unreachable } from "./http";

// Milliseconds. The server says something at least every four seconds.
const SILENCE = 6500;
const HANDSHAKE = 3000;
const KNOCK = 1000;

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

/** Asks until the server answers. Tries overlap, so one lost on a dead link delays nothing (C1). */
export function knock(reader: Reader): Promise<Update> {
  return new Promise((resolve, reject) => {
    const ask = () =>
      poll(reader).then(
        (update) => settle(() => resolve(update)),
        (error) => error instanceof Refusal && settle(() => reject(error)),
      );
    const timer = setInterval(ask, KNOCK);
    function settle(outcome: () => void) {
      clearInterval(timer);
      outcome();
    }
    reader.signal.addEventListener("abort", () => settle(() => reject(new Unreachable())));
    ask();
  });
}

/** Hands on a socket's updates until it ends, and then says whether it ever brought one. */
export function listen(
  reader: Reader,
  since: Cursor,
  receive: (update: Update) => void,
): Promise<boolean> {
  const address = new URL(`api/ui/tables/${reader.table}/socket`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new Promise((resolve) => {
    const socket = new WebSocket(address);
    let worked = false;
    let watchdog = setTimeout(end, HANDSHAKE);
    function end() {
      clearTimeout(watchdog);
      socket.onmessage = null;
      socket.close();
      resolve(worked);
    }
    reader.signal.addEventListener("abort", end);
    socket.onclose = end;
    socket.onopen = () => {
      const hello: Hello = { token: reader.token, ...since };
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = ({ data }) => {
      const message: Update | Farewell = JSON.parse(data);
      if ("error" in message) return end(); // the next request over HTTP meets the same refusal
      worked = true;
      clearTimeout(watchdog);
      watchdog = setTimeout(end, SILENCE);
      receive(message);
    };
  });
}
