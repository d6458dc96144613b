import { preference } from "../preferences";
import type { TableInfo } from "../wire";
import { isRefusal, post } from "./http";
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
  if (token) post("token/keep", {}, { token }).catch(() => {});
}
ownToken.subscribe(keepToken);

/** Brings back a token that the browser has erased, or else renews its cookie. */
export async function restoreToken() {
  if (ownToken.get()) return keepToken(ownToken.get());
  const options = { timeout: hasApp() ? SHORT_WAIT : undefined };
  const kept = await post("token/restore", {}, options).catch((error) => {
    if (!hasApp()) throw error; // or else the page opens without its server
  });
  if (kept && ownToken.get() === null) ownToken.set(kept.token);
}

let issuing: Promise<string> | undefined;

/** Everyone who asks at once gets the same token, so repeated taps are one person. */
function issueToken(): Promise<string> {
  issuing ??= post("token", {})
    .then(({ token }) => {
      if (ownToken.get() === null) ownToken.set(token);
      return ownToken.get() ?? token;
    })
    .finally(() => {
      issuing = undefined;
    });
  return issuing;
}

/** Sends with this browser's token for `table`. If it `needsOne` and has none, it first gets one. */
export async function withToken<T>(
  table: string | undefined,
  needsOne: boolean,
  send: (token: string | null) => Promise<T>,
): Promise<T> {
  const current = async () => tokenFor(table) ?? (needsOne ? issueToken() : null);
  const token = await current();
  try {
    return await send(token);
  } catch (error) {
    if (!isRefusal(error, "bad_token")) throw error;
    forgetToken(token);
    return send(await current());
  }
}
