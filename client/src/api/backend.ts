// What answers the page's requests: a server, or the same service on this device.
import type { Observable } from "../observable";
import type { StorageFailure } from "../storage/failure";
import type { MoveRequest, Operations, TableInfo, Update } from "../wire";

/** The operations are those of service/operations.py. */
export type Name = keyof Operations;
export type Body<N extends Name> = Operations[N]["body"];
export type Reply<N extends Name> = Operations[N]["reply"];

export interface CallOptions {
  /** In milliseconds. */
  timeout?: number;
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

export type Cursor = Pick<Update, "ply" | "stamp">;

export interface Subscription {
  table: string;
  token: string | null;
  signal: AbortSignal;
}

export interface Socket {
  /** Resolves when it closes, to whether it ever brought an update. */
  ended: Promise<boolean>;
  /** Resolves to false if no answer came: the move then may or may not have been played. */
  play(request: MoveRequest): Promise<boolean>;
  /** Call once the server has answered over HTTP: a socket that still owes an answer is dead. */
  endIfUnanswered(): void;
}

export interface Backend {
  call: Call;
  /** Waits for a table's first update after `since`. */
  poll(subscription: Subscription, since: Cursor): Promise<Update>;
  /** A table as it is now, however many tries that takes. `onSlow` is told if they fail at first. */
  reach(subscription: Subscription, onSlow: () => void): Promise<Update>;
  openSocket?(subscription: Subscription, since: Cursor, receive: (update: Update) => void): Socket;
  /** What `read` gives for each identity that this browser has here. */
  list<T extends { table: string }>(read: (call: Call) => Promise<T[]>): Promise<T[]>;
  can: {
    /** Whether other people and other devices can reach its tables by a link. */
    share: boolean;
    delete: boolean;
  };
  withinReach: Observable<boolean>;
  /** Why its last commit failed, if the person can do something about that. */
  unsaved: Observable<StorageFailure | null>;
}

/** Something that came from a backend, together with that backend. */
export type From<T> = T & { backend: Backend };
export type OpenTable = From<TableInfo>;

export const sendAction = ({ backend, id }: OpenTable, action: Body<"act">["action"]) =>
  backend.call("act", { table_id: id, action }, { asSomeone: true });
