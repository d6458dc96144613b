import { observable } from "./observable";

// An invite link, or a personal link to a table or to the history.
const LINK = /#\/(t\/[0-9a-f]+(\/[0-9a-f]+)?|history\/[0-9a-f]+)/i;

export const HOME = "#/";
export const PAD = "#/pad";
export const HISTORY = "#/history";
export const PUZZLES = "#/puzzles";
/** Without a date, it leads to today's. */
export const dailyRoute = (...dateAndMore: string[]) => `#/daily/${dateAndMore.join("/")}`;
export const learnRoute = (...gameAndLesson: string[]) => `#/learn/${gameAndLesson.join("/")}`;
export const rulesRoute = (game: string) => `#/rules/${game}`;
export const tableRoute = (table: string) => `#/t/${table}`;
export const personalRoute = (table: string, token: string) => `${tableRoute(table)}/${token}`;

/** The route in an invite or personal link. Its host is ignored, as that may have changed. */
export const routeInLink = (text: string) => LINK.exec(text)?.[0].toLowerCase();

/** A chat app may have left a full stop on a link, which is no part of it. */
const currentPath = () => (routeInLink(location.hash) ?? location.hash).split("/").slice(1);

/** The parts of the address after `#/`. */
export const path = observable(currentPath());

let previousRoute = "";
addEventListener("hashchange", ({ oldURL }) => {
  previousRoute = new URL(oldURL).hash;
  path.set(currentPath());
});

export function go(route: string) {
  location.hash = route;
}

/** Goes to `route` from a page that the Back button should not return to. */
export function leaveFor(route: string) {
  if (route === previousRoute) history.back();
  else location.replace(route);
}

/** Back to the page of ours that led here, or else to the start page. */
export const leave = () => leaveFor(previousRoute || HOME);

export interface PageProps {
  /** What follows the page's own name in the path. */
  parts: string[];
}
