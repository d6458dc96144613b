// Who this tab is to the server: the browser's own person, or someone who has borrowed it.
import { observable } from "../observable";
import { borrower, keptGrades, ownName, preference } from "../preferences";
import { handBack } from "./borrowing";
import { isRefusal, post } from "./http";
import { hasApp, SHORT_WAIT } from "./offline";

/** The token that identifies this browser's person to the server. */
export const ownToken = preference<string | null>("token", null);

/** The token that takes its place, while the answer to signing out the others has not come. */
const nextToken = preference<string | null>("next_token", null);

/** Is set whenever this tab finds itself signed out from another device. */
export const signedOut = observable<{ onLoan: boolean } | null>(null);

export const currentToken = () => borrower.get()?.token ?? ownToken.get();

/** Has the server copy the token into a cookie. If that fails, the next visit tries again. */
function keepToken() {
  if (!ownToken.get() || borrower.get()) return;
  withToken(false, async (token) => token && post("token/keep", {}, { token })).catch(() => {});
}
ownToken.subscribe(keepToken);

/** Brings back a token that the browser has erased, or else renews its cookie. */
export async function restoreToken() {
  if (currentToken()) return keepToken();
  const options = { timeout: hasApp() ? SHORT_WAIT : undefined };
  const kept = await post("token/restore", {}, options).catch((error) => {
    if (!hasApp()) throw error; // or else the page opens without its server
  });
  if (kept && ownToken.get() === null) ownToken.set(kept.token);
}

/** The cookie goes first, as it would bring the token back. Only the server can remove it. */
export async function forgetMe() {
  await post("token/forget", {});
  for (const token of [nextToken, ownToken]) token.set(null);
  ownName.set("");
  keptGrades.set({});
}

/** Moves the person's seats and matches to a new token, which only this browser has. */
export async function signOutOthers() {
  const { token: issued } = await post("token", {});
  const successor = nextToken.get() ?? issued;
  nextToken.set(successor);
  await withToken(true, (token) => post("sign_out_others", { successor }, { token }));
  ownToken.set(successor);
  nextToken.set(null);
}

/** Drops a token that has been signed out, or that a server with a new database does not know. */
async function dropToken(token: string | null, isSignedOut: boolean) {
  if (token !== currentToken()) return;
  if (borrower.get()) {
    signedOut.set({ onLoan: true });
    return handBack();
  }
  // It may be this very browser that has changed its token, in this tab or another.
  const known = [ownToken.chosen(), nextToken.chosen() ?? nextToken.get()];
  const newer =
    known.find((each) => each && each !== token) ?? (await post("token/restore", {}))?.token;
  if (token !== currentToken()) return;
  ownToken.set(newer ?? null);
  nextToken.set(null);
  if (newer) return;
  if (isSignedOut) signedOut.set({ onLoan: false });
  await post("token/forget", { only: token }).catch(() => {});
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

/** Sends with this tab's token. If it `needsOne` and has none, it first gets one. */
export async function withToken<T>(
  needsOne: boolean,
  send: (token: string | null) => Promise<T>,
): Promise<T> {
  const current = async () => currentToken() ?? (needsOne ? issueToken() : null);
  const [isBorrowed, token] = [borrower.get(), await current()];
  try {
    return await send(token);
  } catch (error) {
    if (!isRefusal(error, "bad_token", "signed_out")) throw error;
    await dropToken(token, isRefusal(error, "signed_out"));
    if (isBorrowed) throw error; // or it would be done in the lender's name
    return send(await current());
  }
}
