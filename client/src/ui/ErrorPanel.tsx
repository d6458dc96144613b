import { isTemporary } from "../api/http";
import { t } from "../i18n";

/** Something that could not be fetched, as `useAsync` gives it. */
export interface Failure {
  error?: Error;
  retry(): void;
}

/** It is drawn only where trying again may help. */
export function RetryButton({ error, retry }: Failure) {
  return isTemporary(error) ? (
    <button type="button" class="button" onClick={retry}>
      {t("ui.retry")}
    </button>
  ) : null;
}

/** Why a part of a page could not be fetched, if it could not. */
export function ErrorPanel(failure: Failure) {
  return failure.error ? (
    <div class="paper panel stack">
      <p role="alert">{failure.error.message}</p>
      <RetryButton {...failure} />
    </div>
  ) : null;
}
