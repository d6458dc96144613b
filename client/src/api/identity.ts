import { preference } from "../preferences";
import type { TableInfo, Token } from "../wire";
import { isRefusal, type RequestOptions, request } from "./http";
import { hasApp, SHORT_WAIT } from "./offline";

/** The token that identifies this browser's person to the server. */
export const ownToken = preference<string | null>("token", null);

/** By table: other people's tokens, from personal links that were opened for that table only. */
export const linkedTokens = preference<Record<string, string>>("linked", {});

/** The same by the table's code, which its rematches share. */
const linkedCodes = preference<Record<string, string>>("linked_codes", {});

export function tokenFor(table?: string): string | null {
  return (table && linkedTokens.get()[table]) || ownToken.get();
}

export function linkTable(table: string, token: string) {
  if (tokenFor(table) !== token) linkedTokens.set({ ...linkedTokens.get(), [table]: token });
}

/** A token that is linked to a table goes on to its rematches, however they are reached. */
export function linkRematches({ id, code, seat }: TableInfo) {
  const [ofTable, ofCode] = [linkedTokens.get()[id], linkedCodes.get()[code]];
  if (ofTable && ofTable !== ofCode) linkedCodes.set({ ...linkedCodes.get(), [code]: ofTable });
  if (!ofTable && ofCode && seat === null) linkTable(id, ofCode);
}

export function unlinkToken(token: string | null) {
  for (const links of [linkedCodes, linkedTokens]) {
    const others = Object.entries(links.get()).filter(([, each]) => each !== token);
    links.set(Object.fromEntries(others));
  }
}

/** Drops a token that the server does not know, as when it has a new database. */
export function forgetToken(token: string | null) {
  unlinkToken(token);
  if (ownToken.get() === token) ownToken.set(null);
}

/** Has the server copy the token into a cookie. If that fails, the next visit tries again. */
function keepToken(token: string | null) {
  if (token) request("api/ui/token/keep", { body: {}, token }).catch(() => {});
}
ownToken.subscribe(keepToken);

/** Brings back a token that the browser has erased, or else renews its cookie. */
export async function restoreToken() {
  if (ownToken.get()) return keepToken(ownToken.get());
  const options = { body: {}, timeout: hasApp() ? SHORT_WAIT : undefined };
  const kept = await request<Token | null>("api/ui/token/restore", options).catch((error) => {
    if (!hasApp()) throw error; // or else the page opens without its server
  });
  if (kept && ownToken.get() === null) ownToken.set(kept.token);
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

/** Makes a request with this browser's own token if it has one, and else without. */
export async function requestAsOwner<T>(path: string, options: RequestOptions = {}): Promise<T> {
  const token = ownToken.get();
  try {
    return await request<T>(path, { ...options, token });
  } catch (error) {
    if (!isRefusal(error, "bad_token")) throw error;
    forgetToken(token);
    return request<T>(path, options);
  }
}
