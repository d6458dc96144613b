import { type Observable, observable } from "./observable";

/** A value that this browser's tabs share and remember. Without storage it lasts until a reload. */
export function preference<T>(name: string, fallback: T): Observable<T> {
  const key = `pakka.${name}`;
  function stored(): T {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }
  const value = observable(stored());
  addEventListener("storage", (event) => event.key === key && value.set(stored()));
  return {
    ...value,
    set(next) {
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // Storage is refused or full, so the value lives in memory only.
      }
      value.set(next);
    },
  };
}

export const soundOn = preference("sound", true);
export const autoplayForced = preference("autoplay", true);
export const chatOn = preference("chat", true);
export const ownName = preference("name", "");
