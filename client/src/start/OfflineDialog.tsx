import { useState } from "preact/hooks";
import { applyUpdate, hasApp, keepApp, offline, updateWaits } from "../api/offline";
import { t } from "../i18n";
import { observable, useObserved } from "../observable";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/files";
import { Progress } from "../ui/Progress";
import { toast, useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import { exportAll, importAll } from "./transfer";

/** Chrome's offer to install the app, which it makes once and leaves for us to show. */
const installOffer = observable<(Event & { prompt(): void }) | null>(null);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.set(event as Event & { prompt(): void });
});
addEventListener("appinstalled", () => {
  installOffer.set(null);
  keepApp();
});

export function OfflineDialog({
  onImported,
  onClose,
}: Record<"onImported" | "onClose", () => void>) {
  const state = useObserved(offline);
  const installed = matchMedia("(display-mode: standalone)").matches;
  return (
    <Dialog title={t("offline.title")} onClose={onClose}>
      <Download />
      {!installed && state.is !== "impossible" && <Install />}
      {hasApp() && <Backup onImported={onImported} />}
      <a class="button quiet" href="licences.txt" target="_blank" rel="noopener">
        {t("offline.licences")}
      </a>
    </Dialog>
  );
}

function Download() {
  const state = useObserved(offline);
  if (useObserved(updateWaits)) {
    return (
      <>
        <p>{t("offline.update_help")}</p>
        <button type="button" class="button primary" onClick={applyUpdate}>
          {t("offline.apply")}
        </button>
      </>
    );
  }
  if (state.is === "downloading") {
    return <Progress label={t("offline.downloading")} share={state.progress} />;
  }
  return (
    <>
      <p key={state.is}>
        {state.is === "failed" ? t(`error.${state.cause}`) : t(`offline.${state.is}_help`)}
      </p>
      {(state.is === "absent" || state.is === "failed") && (
        <button type="button" class="button primary" onClick={keepApp}>
          {t(state.is === "failed" ? "ui.retry" : "offline.fetch")}
        </button>
      )}
    </>
  );
}

function Install() {
  const offer = useObserved(installOffer);
  function install() {
    offer?.prompt();
    installOffer.set(null);
  }
  return (
    <>
      <h3>{t("offline.install_title")}</h3>
      {offer && (
        <button type="button" class="button primary" onClick={install}>
          {t("offline.install")}
        </button>
      )}
      <p>{t("offline.on_iphone")}</p>
      <p>{t("offline.on_android")}</p>
    </>
  );
}

function Backup({ onImported }: { onImported(): void }) {
  const [run, busy] = useSingleAttempt();
  const [checked, setChecked] = useState<number>();
  const isKept = useAsync(async () => navigator.storage?.persisted?.()).value;
  async function load(file: File) {
    const counts = await importAll(file, setChecked).finally(() => setChecked(undefined));
    onImported();
    setTimeout(() => toast(t("offline.imported", counts))); // after the attempt has cleared its own
  }
  return (
    <>
      <h3>{t("offline.backup_title")}</h3>
      <p key={isKept}>{t(isKept ? "offline.backup_help" : "offline.backup_advised")}</p>
      <div class="button-row">
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(exportAll)}>
          {t("offline.export")}
        </button>
        <FileButton onFile={load}>{t("offline.import")}</FileButton>
      </div>
      {checked !== undefined && <Progress label={t("offline.importing")} share={checked} />}
    </>
  );
}
