import { starting } from "../api/device";
import { offline, switching } from "../api/offline";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { Changing } from "./Changing";

/** `share` is from 0 to 1. Without it, the bar only shows that something is under way. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <div class="progress">
      <Changing text={label} />
      <progress key={share === undefined} value={share} aria-label={label} />
    </div>
  );
}

/** Shows over any page that is waiting for Python to be fetched or started. */
export function DeviceProgress() {
  const state = useObserved(offline);
  const isSwitching = useObserved(switching);
  if (!useObserved(starting) && !isSwitching) return null;
  return (
    <div class="device-progress paper" role="status">
      {state.is === "downloading" ? (
        <Progress label={t("offline.downloading")} share={state.progress} />
      ) : (
        <Progress label={t(isSwitching ? "offline.switching" : "offline.starting")} />
      )}
    </div>
  );
}
