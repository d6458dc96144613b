import { useLayoutEffect, useRef } from "preact/hooks";

const NEXT_BEST = [".answers button", ".hand button[aria-disabled=false]", ".hand button"];

/** When the focused control leaves the table, as a played card does, focus goes to the next (T5). */
export function useKeptFocus() {
  const ref = useRef<HTMLDivElement>(null);
  const last = useRef<Element | null>(null);

  useLayoutEffect(() => {
    const remember = () => {
      last.current = ref.current?.contains(document.activeElement) ? document.activeElement : null;
    };
    document.addEventListener("focusin", remember);
    return () => document.removeEventListener("focusin", remember);
  }, []);

  useLayoutEffect(() => {
    const stage = ref.current;
    if (!stage || !last.current || (last.current.isConnected && last.current !== stage)) return;
    const found = NEXT_BEST.map((selector) => stage.querySelector<HTMLElement>(selector));
    (found.find(Boolean) ?? stage).focus({ preventScroll: true });
  });

  return ref;
}
