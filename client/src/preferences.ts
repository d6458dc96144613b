import { observable } from "./observable";
import type { MatchGrade } from "./wire";

/** A value that is kept in one of the browser's stores. Without that, it lasts until a reload. */
export function stored<T>(store: "localStorage" | "sessionStorage", name: string, fallback: T) {
  const key = `pakka.${name}`;
  /** Null while nothing has been stored, so that the fallback holds. */
  function chosen(): T | null {
    try {
      return JSON.parse(window[store].getItem(key) ?? "null");
    } catch {
      return null;
    }
  }
  const read = () => chosen() ?? fallback;
  const value = observable(read());
  addEventListener("storage", (event) => event.key === key && value.set(read()));
  // A page that Back brings out of the browser's memory has missed those events.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && store === "localStorage" && !isStorageBlocked()) value.set(read());
  });

  /** Gives false if storage is refused or full, so that the value lives in memory only. */
  function set(next: T): boolean {
    try {
      window[store].setItem(key, JSON.stringify(next));
      return true;
    } catch {
      return false;
    } finally {
      value.set(next);
    }
  }
  return { ...value, set, chosen };
}

/** The person to whom this tab has been lent, if it has. Nothing else of theirs is stored. */
export const borrower = stored<{ token: string; name: string } | null>(
  "sessionStorage",
  "borrower",
  null,
);

/** A value that this browser's tabs share and remember. A borrower changes it only in memory. */
export function preference<T>(name: string, fallback: T) {
  const kept = stored("localStorage", name, fallback);
  const value = observable(kept.get());
  kept.subscribe(value.set);
  borrower.subscribe(() => value.set(kept.get()));
  function set(next: T): boolean {
    const isKept = !borrower.get() && kept.set(next);
    value.set(next);
    return isKept;
  }
  return { ...value, set, chosen: kept.chosen };
}

/**
 * A value that no other tab can change. A new tab begins with the one that any tab set last.
 * A borrower begins with none, and changes it only in memory.
 */
export function keptInTab<T>(name: string) {
  const latest = stored<T | null>("localStorage", name, null);
  const own = stored("sessionStorage", `tab_${name}`, { value: latest.get() });
  let borrowed: T | null = null;
  borrower.subscribe(() => {
    borrowed = null;
  });
  function set(value: T | null) {
    if (borrower.get()) borrowed = value;
    else {
      own.set({ value });
      latest.set(value);
    }
  }
  return { get: () => (borrower.get() ? borrowed : own.get().value), set };
}

export function isStorageBlocked(): boolean {
  try {
    localStorage.setItem("pakka.probe", "");
    localStorage.removeItem("pakka.probe");
    return false;
  } catch {
    return true;
  }
}

export const soundOn = preference("sound", true);
export const autoplayForced = preference("autoplay", true);
export const chatOn = preference("chat", true);
/** Off, aces and court cards show 1, 11, 12 and 13, as in a Finnish pack. */
export const lettersOn = preference("letters", true);
export const ownName = preference("name", "");
const takeBorrowersName = () => borrower.get() && ownName.set(borrower.get()?.name ?? "");
borrower.subscribe(takeBorrowersName);
takeBorrowersName();
export const passedLessons = preference<string[]>("lessons", []);
/** A cache, which `history/grades.ts` fills and prunes. */
export const keptGrades = preference<Record<string, MatchGrade>>("grades", {});
