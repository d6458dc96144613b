import type { ComponentType } from "preact";
import { AllCardsDialog, DealAgainDialog } from "../study/practice";
import type { TableInfo } from "../wire";
import { ChatDialog } from "./ChatDialog";
import { DeviceDialog, InviteDialog } from "./links";
import { EndDialog, LeaveDialog, MenuDialog } from "./MenuDialog";
import { PeopleDialog } from "./PeopleDialog";
import { ChangeRulesDialog, RulesDialog } from "./RulesDialog";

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

/** All that can be opened over a table, one at a time. */
export const DIALOGS: Record<DialogName, ComponentType<MenuProps>> = {
  menu: MenuDialog,
  rules: RulesDialog,
  change_rules: ChangeRulesDialog,
  chat: ChatDialog,
  people: PeopleDialog,
  invite: InviteDialog,
  device: DeviceDialog,
  end: EndDialog,
  leave: LeaveDialog,
  deal_again: DealAgainDialog,
  all_cards: AllCardsDialog,
};
