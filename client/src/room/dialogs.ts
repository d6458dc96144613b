import type { TableInfo } from "../wire";

export type DialogName =
  | "menu"
  | "rules"
  | "change_rules"
  | "chat"
  | "people"
  | "invite"
  | "device"
  | "end"
  | "leave"
  | "deal_again"
  | "all_cards";

export interface DialogProps {
  info: TableInfo;
  open: (dialog: DialogName) => void;
  close: () => void;
}

export interface MenuProps extends DialogProps {
  /** Whether a round has been finished, so that there is something to review and replay. */
  replayable: boolean;
}
