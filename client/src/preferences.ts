import { observable } from "./observable";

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

/** A value that this browser's tabs share and remember. */
export const preference = <T>(name: string, fallback: T) => stored("localStorage", name, fallback);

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
export const passedLessons = preference<string[]>("lessons", []);
