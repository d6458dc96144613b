import { t } from "../i18n";
import { useObserved } from "../observable";
import { loadPads, padsUnsaved } from "../storage/pads";

/** Warns for as long as some change to the pads is in memory only. */
export function Unsaved() {
  const cause = useObserved(padsUnsaved);
  return (
    cause && (
      <div class="paper pad-fault stack">
        <p role="alert">{t(cause === "storage_newer" ? `error.${cause}` : "pad.unsaved")}</p>
        <button type="button" class="button" onClick={loadPads}>
          {t("ui.retry")}
        </button>
      </div>
    )
  );
}
