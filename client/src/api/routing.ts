// Which of the two services gets a request: the server's, or the one on this device.
import { observable } from "../observable";
import { askToPersist } from "../storage/persistence";
import type { Created } from "../wire";
import { askDevice, findOnDevice } from "./device";
import { type RequestOptions, request, Unreachable } from "./http";
import { requestAs } from "./identity";
import { hasApp, IS_SITE } from "./offline";

/** Whether the page's server has stopped answering, so that the device answers in its place. */
export const serverAway = observable(false);

type Send = <T>(path: string, options: RequestOptions) => Promise<T>;

/** A request about a table, which goes to where the table is. */
export async function askTable<T>(table: string, path: string, options: RequestOptions = {}) {
  return (await findOnDevice(table))
    ? askDevice<T>(path, options)
    : requestAs<T>(table, path, options);
}

/** A request that either can answer. The server gets it, by `send`, if it is within reach. */
export async function askEither<T>(
  path: string,
  options: RequestOptions = {},
  send: Send = request,
) {
  if (!IS_SITE && !serverAway.get()) {
    try {
      return await send<T>(path, options);
    } catch (error) {
      if (!(error instanceof Unreachable && hasApp())) throw error;
      serverAway.set(true);
    }
  }
  return askDevice<T>(path, options);
}

/** Opens a table against bots. */
export async function openAlone(path: string, body: object): Promise<Created> {
  const asOwner: Send = (...values) => requestAs(undefined, ...values);
  const created = await askEither<Created>(path, { body }, asOwner);
  if (await findOnDevice(created.table)) askToPersist();
  return created;
}
