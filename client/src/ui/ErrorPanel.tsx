import { t } from "../i18n";

/** Why a part of a page could not be fetched, with a button to try again. */
export function ErrorPanel({ error, onRetry }: { error: Error; onRetry(): void }) {
  return (
    <div class="paper panel stack">
      <p role="alert">{error.message}</p>
      <button type="button" class="button" onClick={onRetry}>
        {t("ui.retry")}
      </button>
    </div>
  );
}
