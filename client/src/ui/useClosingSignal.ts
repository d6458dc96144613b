import { useLayoutEffect, useState } from "preact/hooks";

/** A signal that is aborted when the component is no longer drawn, as when its dialog closes. */
export function useClosingSignal(): AbortSignal {
  const [controller] = useState(() => new AbortController());
  useLayoutEffect(() => () => controller.abort(), []);
  return controller.signal;
}
