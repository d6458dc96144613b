import { hasWords, t } from "../i18n";
import { observable } from "../observable";
import type { Operations, Problem } from "../wire";

/** The operations are those of service/operations.py. */
export type Name = keyof Operations;
export type Body<N extends Name> = Operations[N]["body"];
export type Reply<N extends Name> = Operations[N]["reply"];

/** The service refused a request. The message is ready to show. */
export class Refusal extends Error {
  readonly code: string;

  constructor(
    { code, params, message }: Problem,
    readonly status = 400,
  ) {
    // The cause of a bad request is worded for programmers, and only in English.
    const key = code === "bad_request" ? "link.bad_input" : `error.${code}`;
    super(hasWords(key) ? t(key, params) : message);
    this.code = code;
  }
}

/** No answer came from Pakka itself, so the request may or may not have arrived. */
export class Unreachable extends Error {
  constructor() {
    super(t("link.unreachable"));
  }
}

export const isRefusal = (error: unknown, ...codes: string[]) =>
  error instanceof Refusal && codes.includes(error.code);

/** Whether the same request may succeed later: the server was away, busy or failing. */
export const isTemporary = (error: unknown) =>
  error instanceof Unreachable ||
  (error instanceof Refusal && (error.status === 429 || error.status >= 500));

/** Whether the server answered the last request that ran its course. */
export const withinReach = observable(true);

export const TIMEOUT = 15_000;

export interface RequestOptions {
  token?: string | null;
  signal?: AbortSignal;
  /** In milliseconds. */
  timeout?: number;
}

export const post = <N extends Name>(name: N, body: Body<N>, options?: RequestOptions) =>
  request<Reply<N>>(`api/ui/${name}`, body, options);

/** `path` is relative, since the app may be served under a sub-path. */
export async function request<T>(
  path: string,
  body: object,
  options: RequestOptions = {},
): Promise<T> {
  const { token, signal, timeout = TIMEOUT } = options;
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeout);
  signal?.addEventListener("abort", abort);
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(path, {
      method: "POST",
      body: JSON.stringify(body),
      headers,
      signal: stop.signal,
    });
    reply = JSON.parse((await response.text()) || "null");
    if (!response.ok && !isProblem(reply)) throw new Unreachable(); // it is a proxy's answer
  } catch {
    if (!signal?.aborted) withinReach.set(false);
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  withinReach.set(true);
  if (response.ok) return reply as T;
  throw new Refusal(reply as Problem, response.status);
}

const isProblem = (reply: unknown): reply is Problem =>
  typeof reply === "object" && reply !== null && "code" in reply && "params" in reply;

export const delay = (milliseconds: number) =>
  new Promise<void>((resolve) => setTimeout(resolve, milliseconds));
