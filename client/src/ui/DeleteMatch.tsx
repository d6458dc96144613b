import { useState } from "preact/hooks";
import type { Backend } from "../api/backend";
import { t } from "../i18n";
import { Confirm } from "./Dialog";

interface Props {
  backend: Backend;
  table: string;
  /** Others have played in it, so it is only taken off this person's list. */
  isShared?: boolean;
  onDeleted(): void;
}

export function DeleteDialog(props: Props & { onClose(): void }) {
  const { backend, table: table_id, isShared, onDeleted, onClose } = props;
  const remove = () =>
    isShared
      ? backend.call("act", { table_id, action: { type: "unlist" } })
      : backend.call("delete", { table_id });
  const ownText = backend.can.share ? "delete.server_text" : "delete.text";
  return (
    <Confirm
      title={t(isShared ? "unlist.title" : "delete.title")}
      text={t(isShared ? "unlist.text" : ownText)}
      verb={t(isShared ? "unlist.verb" : "delete.verb")}
      onConfirm={() => remove().then(onDeleted)}
      onClose={onClose}
    />
  );
}

export function DeleteButton(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t(props.isShared ? "unlist.verb" : "delete.verb")}
      </button>
      {asking && <DeleteDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
