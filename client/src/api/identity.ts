import { preference } from "../preferences";
import type { Token } from "../wire";
import { isRefusal, type RequestOptions, request } from "./http";

/** The token that identifies this browser's person to the server. */
export const ownToken = preference<string | null>("token", null);

/** By table: tokens from personal links, kept apart so that this browser's own matches stay. */
export const linkedTokens = preference<Record<string, string>>("linked", {});

export function tokenFor(table?: string): string | null {
  return (table && linkedTokens.get()[table]) || ownToken.get();
}

export function adoptToken(table: string, token: string) {
  if (ownToken.get() === null) ownToken.set(token);
  else if (tokenFor(table) !== token) linkedTokens.set({ ...linkedTokens.get(), [table]: token });
}

/** Drops a token that the server does not know, as when it has a new database. */
export function forgetToken(token: string | null) {
  const others = Object.entries(linkedTokens.get()).filter(([, each]) => each !== token);
  linkedTokens.set(Object.fromEntries(others));
  if (ownToken.get() === token) ownToken.set(null);
}

let issuing: Promise<string> | undefined;

/** Everyone who asks at once gets the same token, so repeated taps are one person (S3). */
function issueToken(): Promise<string> {
  issuing ??= request<Token>("api/ui/token", { body: {} })
    .then(({ token }) => {
      if (ownToken.get() === null) ownToken.set(token);
      return ownToken.get() ?? token;
    })
    .finally(() => {
      issuing = undefined;
    });
  return issuing;
}

/** Makes a request with this browser's token for `table`, first getting one if there is none. */
export async function requestAs<T>(
  table: string | undefined,
  path: string,
  options: RequestOptions = {},
): Promise<T> {
  const token = tokenFor(table) ?? (await issueToken());
  try {
    return await request<T>(path, { ...options, token });
  } catch (error) {
    if (!isRefusal(error, "bad_token")) throw error;
    forgetToken(token);
    return request<T>(path, { ...options, token: tokenFor(table) ?? (await issueToken()) });
  }
}
