import { useEffect, useState } from "preact/hooks";

export interface AsyncResult<T> {
  value?: T;
  error?: Error;
}

/** The result of `load`, which runs again when `key` changes. The old value stays until then. */
export function useAsync<T>(load: () => Promise<T>, key: unknown = null): AsyncResult<T> {
  const [result, setResult] = useState<AsyncResult<T>>({});
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setResult({ value }),
      (error) => current && setResult((old) => ({ value: old.value, error })),
    );
    return () => {
      current = false;
    };
  }, [JSON.stringify(key)]);
  return result;
}
