import { useEffect, useState } from "preact/hooks";

export interface AsyncResult<T> {
  value?: T;
  error?: Error;
}

/**
 * The result of `load`, which runs again when `key` changes, and on `retry`. The old value stays
 * until then. A load that failed is tried again when the network comes back.
 */
export function useAsync<T>(load: (outdated: AbortSignal) => Promise<T>, key: unknown = null) {
  const [result, setResult] = useState<AsyncResult<T>>({});
  const [tries, setTries] = useState(0);
  const retry = () => setTries((count) => count + 1);
  useEffect(() => {
    const outdated = new AbortController();
    const { signal } = outdated;
    load(signal).then(
      (value) => signal.aborted || setResult({ value }),
      (error) => {
        if (signal.aborted) return;
        setResult((old) => ({ value: old.value, error }));
        addEventListener("online", retry, { signal });
      },
    );
    return () => outdated.abort();
  }, [JSON.stringify(key), tries]);
  return { ...result, retry };
}
