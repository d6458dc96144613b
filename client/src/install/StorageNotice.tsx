import { useState } from "preact/hooks";
import { offline } from "../api/offline";
import { imports } from "../backup/openFile";
import { Changing } from "../Changing";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { loadPads, pads } from "../storage/pads";
import { backedUp, countMatches, isInstalled, isPersisted } from "../storage/persistence";
import { Icon } from "../ui/Icon";
import { useAsync } from "../ui/useAsync";
import { OfflineDialog } from "./OfflineDialog";

const MANY = 10; // matches that no backup holds

async function survey() {
  if (!pads.get()) await loadPads(); // which moves in those of an earlier release
  const count = await countMatches();
  if (backedUp.get() > count) backedUp.set(count);
  return { count, persisted: await isPersisted() };
}

/** Says when what this browser keeps is at risk, and leads to installing and to the backup. */
export function StorageNotice() {
  const [open, setOpen] = useState(false);
  const { value } = useAsync(survey, [useObserved(pads)?.length, useObserved(imports)]);
  const saved = useObserved(backedUp);
  const canInstall = useObserved(offline).is !== "impossible";
  function advice({ count, persisted }: NonNullable<typeof value>) {
    if (count - saved >= MANY) return t("backup.many_unsaved", { count: count - saved });
    // An installed app may have storage of its own, apart from the browser's.
    if (isInstalled()) return count === 0 && t("backup.bring");
    if (persisted || count === 0) return false;
    return t(canInstall ? "backup.install_to_keep" : "backup.export_to_keep");
  }
  const text = value && advice(value);
  return (
    <>
      {text && (
        <button type="button" class="storage-notice" onClick={() => setOpen(true)}>
          <span>
            <Changing text={text} />
          </span>
          <Icon name="next" />
        </button>
      )}
      {open && <OfflineDialog onClose={() => setOpen(false)} />}
    </>
  );
}
