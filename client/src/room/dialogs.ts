import type { ComponentType } from "preact";
import type { TableInfo } from "../wire";

/** A dialog that can be opened over a table. Only one is open at a time. */
export type TableDialog = ComponentType<DialogProps & { replayable: boolean }>;

export interface DialogProps {
  info: TableInfo;
  open: (dialog: TableDialog) => void;
  close: () => void;
}
