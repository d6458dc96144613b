// Once WebKit's storage process has ended, as iOS may end it in the background, neither the page
// nor any worker of it can open the database again. Only a reload mends that.
import { t } from "../i18n";
import { observable, useObserved } from "../observable";
import { checkConnection, connection } from "../storage/database";
import { Dialog } from "./Dialog";

const mustReload = observable(false);

connection.addEventListener("lost", () => {
  // What is being entered in a dialog should not vanish without a word.
  if (document.querySelector("dialog[open]")) mustReload.set(true);
  else location.reload();
});
document.addEventListener("visibilitychange", () => document.hidden || checkConnection());

export function StorageLost() {
  if (!useObserved(mustReload)) return null;
  const reload = () => location.reload();
  return (
    <Dialog title={t("offline.lost_title")} onClose={reload}>
      <p>{t("offline.lost_help")}</p>
      <button type="button" class="button primary" onClick={reload}>
        {t("offline.reload")}
      </button>
    </Dialog>
  );
}
