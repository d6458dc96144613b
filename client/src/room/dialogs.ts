import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { OpenTable } from "../api/backend";

/** A dialog that can be opened over a table. Only one is open at a time. */
export type TableDialog = ComponentType<DialogProps & { replayable: boolean; ply?: number }>;

export interface DialogProps {
  info: OpenTable;
  open: (dialog: TableDialog) => void;
  close: () => void;
}

/** Closes a dialog once the table no longer offers what it is for. */
export function useOpenWhile(offered: boolean, close: () => void) {
  useLayoutEffect(() => {
    if (!offered) close();
  }, [offered]);
}
