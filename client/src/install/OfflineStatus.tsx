import "./install.css";
import { useEffect, useState } from "preact/hooks";
import { home } from "../api/backends";
import { hasWebAssembly } from "../api/device";
import { applyUpdate, keepApp, offline, updateWaits } from "../api/offline";
import { Changing } from "../Changing";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { path } from "../routes";
import { Icon } from "../ui/Icon";
import { OfflineDialog } from "./OfflineDialog";

// A guest did not come for the app, so it is fetched for them only if they ask.
const cameByInvitation = path.get()[0] === "t";

/** Says whether Pakka works without a network, and leads to installing and backing up. */
export function OfflineStatus() {
  const state = useObserved(offline);
  const waits = useObserved(updateWaits);
  const hasServer = home.can.share;
  const [open, setOpen] = useState(false);
  // Arriving at the start page is what "between matches" means.
  useEffect(() => {
    applyUpdate();
    if (hasWebAssembly() && (state.is === "ready" || !cameByInvitation)) keepApp();
    addEventListener("online", retryDownload);
    return () => removeEventListener("online", retryDownload);
  }, []);

  if (!hasServer && !hasWebAssembly())
    return <p class="paper panel start-note">{t("error.no_wasm")}</p>;
  const onlyBackup = hasServer && (state.is === "impossible" || !hasWebAssembly());
  const status = waits ? "offline.update" : (`offline.${state.is}` as const);
  return (
    <>
      <button type="button" class="offline-status" onClick={() => setOpen(true)}>
        <Icon name={state.is === "ready" ? "check" : "download"} />
        <span aria-live="polite">
          <Changing text={t(onlyBackup ? "backup.title" : status)} />
        </span>
        {state.is === "downloading" && (
          <progress value={state.progress} aria-label={t("offline.downloading")} />
        )}
        <Icon name="next" />
      </button>
      {open && <OfflineDialog onClose={() => setOpen(false)} />}
    </>
  );
}

const retryDownload = () => offline.get().is === "failed" && keepApp();
