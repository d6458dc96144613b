import { type OpenTable, sendAction } from "../api/backend";
import { seatNames } from "../names";
import { attempt } from "../ui/Toast";
import type { Action, SeatInfo, TableInfo } from "../wire";

/** The props of most components on a table's page. */
export interface InfoProps {
  info: OpenTable;
}

export const isEmpty = ({ name, bot }: SeatInfo) => name === null && bot === null;

/** Whether any person but the reader is at the table, playing or watching, on another device. */
export const hasOtherPeople = ({ seats, watchers, member, one_device }: TableInfo) =>
  !one_device &&
  [...seats, ...watchers].some((each) => each.member !== null && each.member !== member);

export const seatOfMember = ({ seats }: TableInfo, member: number | null) =>
  seats.findIndex((seat) => seat.member !== null && seat.member === member);

/** A seated member's name as the table shows it. */
export const seatedName = (info: TableInfo, member: number | null) =>
  seatNames(info.seats)[seatOfMember(info, member)];

/** Sends an action, and shows why if it is refused. */
export const act = (info: OpenTable, action: Action) => attempt(sendAction(info, action));
