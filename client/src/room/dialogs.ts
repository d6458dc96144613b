import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TableInfo } from "../wire";

/** A dialog that can be opened over a table. Only one is open at a time. */
export type TableDialog = ComponentType<DialogProps & { replayable: boolean; ply?: number }>;

export interface DialogProps {
  info: TableInfo;
  open: (dialog: TableDialog) => void;
  close: () => void;
}

/** Closes a dialog once the table no longer offers what it is for. */
export function useOpenWhile(offered: boolean, close: () => void) {
  useLayoutEffect(() => {
    if (!offered) close();
  }, [offered]);
}
