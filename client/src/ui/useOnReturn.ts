import { useEffect } from "preact/hooks";

/** Calls `refresh` whenever the person comes back to this tab, as another may have changed things. */
export function useOnReturn(refresh: () => void) {
  useEffect(() => {
    const onChange = () => document.hidden || refresh();
    document.addEventListener("visibilitychange", onChange);
    return () => document.removeEventListener("visibilitychange", onChange);
  }, [refresh]);
}
