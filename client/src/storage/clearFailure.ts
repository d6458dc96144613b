import { t } from "../i18n";
import { storageFailure } from "./failure";

/** `work`, with a failure of the browser's storage turned into one whose message can be shown. */
export const withClearFailure = <T>(work: Promise<T>) =>
  work.catch((error) => {
    throw error instanceof DOMException ? new Error(t(`error.${storageFailure(error)}`)) : error;
  });
