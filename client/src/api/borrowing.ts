// Ending a loan of this browser to someone else.
import { borrower, preference } from "../preferences";
import { HOME } from "../routes";

/** By table and by its code: the tokens of those to whom release 1.0 lent single tables. */
export const lentTables = preference<Record<string, string>>("linked", {});
const lentCodes = preference<Record<string, string>>("linked_codes", {});

export function releaseTables(token: string) {
  for (const lent of [lentCodes, lentTables]) {
    const entries = Object.entries(lent.get());
    const others = entries.filter(([, each]) => each !== token);
    if (others.length < entries.length) lent.set(Object.fromEntries(others));
  }
}

// A tab that has been duplicated, or that opened the same link, has the token too.
const otherTabs = new BroadcastChannel("pakka.handed_back");
otherTabs.onmessage = ({ data }) => data === borrower.get()?.token && handBack();
// So has a page that the Back button brings out of the browser's memory.
addEventListener("pageshow", ({ persisted }) => persisted && !borrower.chosen() && handBack());

// Where storage is blocked, a reload ends the loan. The tab's name still tells that there was one.
const ON_LOAN = "pakka-on-loan";
const nameTab = () => Object.assign(window, { name: borrower.get() ? ON_LOAN : "" });
if (window.name === ON_LOAN && !borrower.get()) location.replace(HOME);
borrower.subscribe(nameTab);
nameTab();

/** It leads to the start page, as the same table would show the lender's cards. */
export function handBack() {
  const token = borrower.get()?.token;
  if (!token) return;
  location.replace(HOME);
  borrower.set(null);
  releaseTables(token);
  otherTabs.postMessage(token);
}
