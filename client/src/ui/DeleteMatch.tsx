import { useState } from "preact/hooks";
import type { Backend } from "../api/backend";
import { t } from "../i18n";
import { Confirm } from "./Dialog";

interface Props {
  backend: Backend;
  table: string;
  onDeleted(): void;
}

export function DeleteDialog({ backend, table, onDeleted, onClose }: Props & { onClose(): void }) {
  return (
    <Confirm
      title={t("delete.title")}
      text={t("delete.text")}
      verb={t("delete.verb")}
      onConfirm={() => backend.call("delete", { table_id: table }).then(onDeleted)}
      onClose={onClose}
    />
  );
}

export function DeleteButton(props: Props) {
  const [asking, setAsking] = useState(false);
  if (!props.backend.can.delete) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t("delete.verb")}
      </button>
      {asking && <DeleteDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
