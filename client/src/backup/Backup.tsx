import { useState } from "preact/hooks";
import { home } from "../api/backends";
import { Unreachable } from "../api/http";
import { t } from "../i18n";
import { isPersisted } from "../storage/persistence";
import { FileButton } from "../ui/files";
import { Progress } from "../ui/Progress";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import { openFile } from "./openFile";

/** The buttons for exporting and importing, with what the file holds and what it does not. */
export function Backup() {
  const [run, busy] = useSingleAttempt();
  const [progress, setProgress] = useState<number>();
  const isKept = useAsync(isPersisted).value;
  async function save() {
    const { exportAll } = await import("./export").catch(() => Promise.reject(new Unreachable()));
    await exportAll(setProgress).finally(() => setProgress(undefined));
  }
  return (
    <>
      <h3>{t("backup.title")}</h3>
      <p key={isKept}>{t(isKept ? "backup.help" : "backup.advised")}</p>
      <div class="button-row">
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(save)}>
          {t("backup.export")}
        </button>
        <FileButton onFile={(file) => openFile(file, { onlyKnown: true })}>
          {t("backup.import")}
        </FileButton>
      </div>
      {progress !== undefined && <Progress label={t("backup.exporting")} share={progress} />}
      {home.can.share && <p>{t("backup.not_the_servers")}</p>}
    </>
  );
}
