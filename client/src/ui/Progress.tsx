import { waitingForServer } from "../api/backends";
import { starting } from "../api/device";
import { offline, switching } from "../api/offline";
import { Changing } from "../Changing";
import { t } from "../i18n";
import { useObserved } from "../observable";

/** `share` is from 0 to 1. Without it, the bar only shows that something is under way. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <div class="progress">
      <Changing text={label} />
      <progress key={share === undefined} value={share} aria-label={label} />
    </div>
  );
}

/** Shows over any page that is waiting for Python, for a new version or for a slow server. */
export function AppProgress() {
  const state = useObserved(offline);
  const [isStarting, isSwitching, isWaiting] = [starting, switching, waitingForServer].map(
    useObserved,
  );
  if (!isStarting && !isSwitching && !isWaiting) return null;
  const doing = isWaiting ? "link.waiting" : isSwitching ? "offline.switching" : "offline.starting";
  return (
    <div class="app-progress paper" role="status">
      {state.is === "downloading" && !isWaiting ? (
        <Progress label={t("offline.downloading")} share={state.progress} />
      ) : (
        <Progress label={t(doing)} />
      )}
    </div>
  );
}
