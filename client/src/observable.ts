import { useLayoutEffect, useState } from "preact/hooks";

export interface Observable<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: (value: T) => void): () => void;
}

export function observable<T>(initial: T): Observable<T> {
  const listeners = new Set<(value: T) => void>();
  let value = initial;
  return {
    get: () => value,
    set(next) {
      if (next === value) return;
      value = next;
      for (const listener of [...listeners]) listener(next);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The current value. The component is drawn again whenever it changes. */
export function useObserved<T>(source: Observable<T>): T {
  const [, setValue] = useState(source.get);
  useLayoutEffect(() => {
    setValue(source.get);
    return source.subscribe(() => setValue(source.get));
  }, [source]);
  return source.get();
}
