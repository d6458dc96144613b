import { useEffect, useState } from "preact/hooks";

/** A value that this browser remembers. Where storage is refused, it lasts until a reload. */
export interface Preference<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: (value: T) => void): () => void;
}

export function preference<T>(name: string, fallback: T): Preference<T> {
  const key = `pakka.${name}`;
  const listeners = new Set<(value: T) => void>();
  let value = fallback;
  try {
    value = JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
  } catch {
    // Storage is refused or holds something else, so the fallback stands.
  }
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // Storage is refused or full, so the value lives in memory only.
      }
      for (const listener of listeners) listener(next);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function usePreference<T>(source: Preference<T>): T {
  const [, setValue] = useState(source.get);
  useEffect(() => {
    setValue(source.get);
    return source.subscribe(() => setValue(source.get));
  }, [source]);
  return source.get();
}

export const soundOn = preference("sound", true);
export const autoplayForced = preference("autoplay", true);
