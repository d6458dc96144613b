// What answers the page's requests: a server, or the same service on this device.
import type { Observable } from "../observable";
import type { StorageFailure } from "../storage/failure";
import type { TableInfo, Update } from "../wire";
import type { Body, Name, Reply, RequestOptions } from "./http";
import type { TableSocket } from "./TableSocket";

export interface CallOptions extends RequestOptions {
  /** Told the share of a long computation that is done, from 0 to 1, if that is known. */
  onProgress?(share: number): void;
  /** Whether a browser that is nobody to the server yet must first get a token. */
  asSomeone?: boolean;
}

export type Call = <N extends Name>(
  name: N,
  body: Body<N>,
  options?: CallOptions,
) => Promise<Reply<N>>;

export interface Backend {
  call: Call;
  /** A table as it is now, however many tries that takes. `onSlow` is told if they fail at first. */
  reach(table: Body<"updates">, signal: AbortSignal, onSlow: () => void): Promise<Update>;
  /** How to follow a table without polling, if there is a way. */
  Socket?: typeof TableSocket;
  /** What `read` gives, or nothing if this browser is nobody here. */
  list<T extends { table: string }>(read: (call: Call) => Promise<T[]>): Promise<T[]>;
  /** With `share`, other people and other devices can reach its tables by a link. */
  can: { share: boolean };
  withinReach: Observable<boolean>;
  /** Why its last commit failed, if the person can do something about that. */
  unsaved: Observable<StorageFailure | null>;
}

/** Something that came from a backend, together with that backend. */
export type From<T> = T & { backend: Backend };
export type OpenTable = From<TableInfo>;

export const sendAction = ({ backend, id }: OpenTable, action: Body<"act">["action"]) =>
  backend.call("act", { table_id: id, action }, { asSomeone: true });
