// A person's tables, from the server and from this device together.
import type { TableSummary } from "../wire";
import { askDevice, hasTables } from "./device";
import { isRefusal, request, Unreachable } from "./http";
import { forgetToken, linkedTokens, ownToken, tokenFor } from "./identity";
import { IS_SITE } from "./offline";
import { serverAway } from "./routing";

type Listed = Pick<TableSummary, "table" | "updated">;

export interface TableList<T> {
  /** The latest first. */
  tables: (T & { onDevice: boolean })[];
  /** Why those of the server or of the device are missing, if they are. */
  gap?: Error;
}

/** Gets a list from one service, to which `ask` sends a path. */
type Read<T> = (ask: <Reply>(path: string) => Promise<Reply>) => Promise<T[]>;

/** It fails only if there is nothing at all to show. */
export async function listTables<T extends Listed>(read: Read<T>): Promise<TableList<T>> {
  const tokens = new Set(IS_SITE ? [] : [ownToken.get(), ...Object.values(linkedTokens.get())]);
  const onDevice = hasTables.get() ? read(askDevice) : Promise.resolve([]);
  const onServer = Promise.all([...tokens].map((token) => tablesOf(read, token)));
  const parts = await Promise.allSettled([onDevice, onServer.then((lists) => lists.flat())]);
  const tables = parts.flatMap((part, index) =>
    part.status === "fulfilled" ? part.value.map((each) => ({ ...each, onDevice: !index })) : [],
  );
  const gap = parts.find((part) => part.status === "rejected")?.reason;
  if (gap && tables.length === 0) throw gap;
  return { tables: tables.sort((a, b) => b.updated - a.updated), gap };
}

async function tablesOf<T extends Listed>(read: Read<T>, token: string | null): Promise<T[]> {
  if (token === null) return [];
  if (serverAway.get()) throw new Unreachable();
  try {
    const tables = await read((path) => request(path, { token }));
    return tables.filter(({ table }) => tokenFor(table) === token);
  } catch (error) {
    if (!isRefusal(error, "bad_token")) throw error;
    forgetToken(token);
    return [];
  }
}
