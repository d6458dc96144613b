import { hasWords, t } from "../i18n";
import type { Problem } from "../wire";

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
export const mayPass = (error: unknown) =>
  error instanceof Unreachable ||
  (error instanceof Refusal && (error.status === 429 || error.status >= 500));

export interface RequestOptions {
  /** A body makes the request a POST. A file is sent as it is, and anything else as JSON. */
  body?: object;
  token?: string | null;
  signal?: AbortSignal;
  /** In milliseconds. */
  timeout?: number;
  /** Told the share of a long computation that is done, from 0 to 1, if that is known. */
  onProgress?(share: number): void;
}

/** `path` is relative, since the app may be served under a sub-path. */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const { body, token, signal, timeout = 15_000 } = options;
  const file = body instanceof Blob;
  const headers = new Headers(file ? {} : body && { "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);

  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeout);
  signal?.addEventListener("abort", abort);
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: file ? body : body && JSON.stringify(body),
      headers,
      cache: "no-store",
      signal: stop.signal,
    });
    reply = JSON.parse((await response.text()) || "null");
  } catch {
    throw new Unreachable();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  if (response.ok) return reply as T;
  throw isProblem(reply) ? new Refusal(reply, response.status) : new Unreachable();
}

const isProblem = (reply: unknown): reply is Problem =>
  typeof reply === "object" && reply !== null && "code" in reply && "params" in reply;

export const delay = (milliseconds: number) =>
  new Promise<void>((resolve) => setTimeout(resolve, milliseconds));
