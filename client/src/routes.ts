import { adoptToken } from "./api/identity";
import { observable } from "./observable";

const TABLE_LINK = /#\/t\/([0-9a-f]+)(?:\/([0-9a-f]+))?/i;

export const HOME = "#/";
export const PAD = "#/pad";
export const HISTORY = "#/history";
export const learnRoute = (...gameAndLesson: string[]) => `#/learn/${gameAndLesson.join("/")}`;
export const rulesRoute = (game: string) => `#/rules/${game}`;
export const tableRoute = (table: string) => `#/t/${table}`;
export const personalRoute = (table: string, token: string) => `${tableRoute(table)}/${token}`;

/** The route in an invite or personal link. Its host is ignored, as that may have changed (C3). */
export const routeInLink = (text: string) => TABLE_LINK.exec(text)?.[0].toLowerCase();

function currentPath(): string[] {
  const [, table, token] = TABLE_LINK.exec(location.hash) ?? [];
  if (table && token) adoptToken(table, token);
  // This takes the token out of the address bar, and any full stop that a chat app left on.
  if (table) history.replaceState(null, "", tableRoute(table));
  return location.hash.split("/").slice(1);
}

/** The parts of the address after `#/`. */
export const path = observable(currentPath());
addEventListener("hashchange", () => path.set(currentPath()));

export function go(route: string) {
  location.hash = route;
}

export interface PageProps {
  /** What follows the page's own name in the path. */
  parts: string[];
}
