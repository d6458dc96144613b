// The reader's place on each page of the browser's history, so that Back returns to it.
import { useLayoutEffect, useState } from "preact/hooks";

type Place = Record<string, unknown>;
const places = new Map<number, Place>();

function currentPlace(): Place {
  if (history.state === null) history.replaceState(Math.random(), "");
  const place = places.get(history.state) ?? {};
  places.set(history.state, place);
  return place;
}

/** The browser cannot restore the scrolling by itself, as a page's content comes too late. */
export function useKeptScroll() {
  useLayoutEffect(() => {
    const place = currentPlace();
    const note = () => Object.assign(place, { scroll: scrollY });
    history.scrollRestoration = "manual";
    scrollTo(0, Number(place.scroll ?? 0));
    addEventListener("scroll", note);
    return () => removeEventListener("scroll", note);
  }, []);
}

/** As `useState`, for what the reader has unfolded. */
export function useKeptState<T>(name: string, initial: T) {
  const [place] = useState(currentPlace);
  const [value, setValue] = useState((place[name] as T) ?? initial);
  place[name] = value;
  return [value, setValue] as const;
}
