// Which backend a request goes to. A table stays with the backend where it began.
import { observable, useObserved } from "../observable";
import { borrower } from "../preferences";
import { askToPersist } from "../storage/persistence";
import type { TableSummary } from "../wire";
import type { Backend, Call } from "./backend";
import { device, hasTables, isOnDevice } from "./device";
import { type Body, Unreachable } from "./http";
import { currentToken } from "./identity";
import { hasApp, IS_SITE, SHORT_WAIT } from "./offline";
import { server } from "./server";

/** Where new tables are opened: on the page's server, or on the device for a site that has none. */
export const home = IS_SITE ? device : server;

/** The device stands in for a server that does not answer, if it has the app and is not on loan. */
const current = () => (home.withinReach.get() || !hasApp() || borrower.get() ? home : device);

export function useCurrentBackend(): Backend {
  useObserved(home.withinReach);
  return current();
}

/** By the id of a table or of a replay link. */
export const backendOf = async (id: string) =>
  home === device || (await isOnDevice(id)) ? device : server;

/** For what needs nothing that is stored, so that either backend gives the same answer. */
export const callEither: Call = async (name, body, options) => {
  const first = current();
  try {
    return await first.call(name, body, options);
  } catch (error) {
    if (!(error instanceof Unreachable) || current() === first) throw error;
    return current().call(name, body, options);
  }
};

/** Whether a new table waits for the server to show that it answers. */
export const waitingForServer = observable(false);

/** A server that hangs would open a table much later, unseen, so it is first asked for its setup. */
export function awaitServer(timeout?: number) {
  waitingForServer.set(true);
  return server.call("setup", {}, { timeout }).finally(() => waitingForServer.set(false));
}

/** Opens a table against bots, and gives its id. */
export async function openAlone<N extends "alone" | "one_device" | "practice">(
  name: N,
  body: Body<N>,
) {
  if (current() === server)
    await (hasApp() ? awaitServer(SHORT_WAIT).catch(() => {}) : awaitServer());
  const backend = current();
  const { table } = await backend.call(name, body, { asSomeone: true });
  if (backend === device) askToPersist();
  return table;
}

export const hasPlayed = () => hasTables.get() || (home === server && currentToken() !== null);

/** A person's tables, the latest first, and in `gap` why one backend's are missing. */
export async function listTables<T extends Pick<TableSummary, "table" | "updated">>(
  read: (call: Call) => Promise<T[]>,
) {
  const lists = [...new Set(borrower.get() ? [home] : [device, home])].map(async (backend) =>
    (await backend.list(read)).map((each) => ({ ...each, backend })),
  );
  const parts = await Promise.allSettled(lists);
  const tables = parts.flatMap((part) => (part.status === "fulfilled" ? part.value : []));
  const gap: Error | undefined = parts.find((part) => part.status === "rejected")?.reason;
  if (gap && tables.length === 0) throw gap;
  return { tables: tables.sort((a, b) => b.updated - a.updated), gap };
}
