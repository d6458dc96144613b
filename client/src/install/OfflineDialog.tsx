import { hasWebAssembly } from "../api/device";
import { applyUpdate, keepApp, offline, updateWaits } from "../api/offline";
import { Backup } from "../backup/Backup";
import { t } from "../i18n";
import { observable, useObserved } from "../observable";
import { isInstalled } from "../storage/persistence";
import { Dialog } from "../ui/Dialog";
import { Progress } from "../ui/Progress";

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

export function OfflineDialog({ onClose }: { onClose(): void }) {
  const state = useObserved(offline);
  return (
    <Dialog title={t("offline.title")} onClose={onClose}>
      {hasWebAssembly() && <Download />}
      <Backup />
      {!isInstalled() && state.is !== "impossible" && <Install />}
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
      <p>{t("offline.bring_along")}</p>
    </>
  );
}
