import { useEffect, useState } from "preact/hooks";

export interface Answer<T> {
  value?: T;
  error?: Error;
}

/** The answer to `ask`, which is asked again when `question` changes. The old one stays till then. */
export function useAnswer<T>(ask: () => Promise<T>, question: unknown = null): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => {
    let current = true;
    ask().then(
      (value) => current && setAnswer({ value }),
      (error) => current && setAnswer((old) => ({ value: old.value, error })),
    );
    return () => {
      current = false;
    };
  }, [JSON.stringify(question)]);
  return answer;
}
