import { useState } from "preact/hooks";
import { deleteFromDevice } from "../api/calls";
import { t } from "../i18n";
import { Confirm } from "./Dialog";

interface Props {
  table: string;
  onDeleted(): void;
}

/** For a match on this device. */
export function DeleteDialog({ table, onDeleted, onClose }: Props & { onClose(): void }) {
  return (
    <Confirm
      title={t("delete.title")}
      text={t("delete.text")}
      verb={t("delete.verb")}
      onConfirm={() => deleteFromDevice(table).then(onDeleted)}
      onClose={onClose}
    />
  );
}

export function DeleteButton(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t("delete.verb")}
      </button>
      {asking && <DeleteDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
