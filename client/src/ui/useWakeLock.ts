import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser can: on plain HTTP it cannot. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take); // hiding the page releases the lock
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
