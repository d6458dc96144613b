import { useLayoutEffect, useRef } from "preact/hooks";

// On arrival it is a group, since a ring round one card would look like a choice on a phone.
const FIRST_FOCUS = [".answers", ".hand"];
const FOCUS_FALLBACKS = [".answers button", ".hand button[aria-disabled=false]", ".hand button"];
const OVERLAYS = [".paused .panel", ".table-sheet"];

/** Whenever the focus is nowhere, as on arrival or after a card is played, it comes here. */
export function useKeptFocus() {
  const ref = useRef<HTMLDivElement>(null);
  const arrived = useRef(false);
  useLayoutEffect(() => {
    const [stage, focused] = [ref.current, document.activeElement];
    const places = [...OVERLAYS, ...(arrived.current ? FOCUS_FALLBACKS : FIRST_FOCUS)];
    arrived.current = true;
    if (!stage || (focused !== document.body && focused !== stage)) return;
    const found = places.map((selector) => stage.querySelector<HTMLElement>(selector));
    (found.find(Boolean) ?? stage).focus({ preventScroll: true });
  });
  return ref;
}

/** A ref for something that takes the focus as it appears, or gives it to the control `within`. */
export function useTakenFocus(within?: string) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Someone who is writing in the chat keeps their place.
    if (document.activeElement?.matches("input, textarea, select")) return;
    const control = within && ref.current?.querySelector<HTMLElement>(within);
    (control || ref.current)?.focus({ preventScroll: true });
  }, []);
  return ref;
}
