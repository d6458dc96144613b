import type { OpenTable } from "../api/backend";
import { t } from "../i18n";
import { seatNames } from "../names";
import { act } from "../people/roles";
import type { PromptNotice } from "../table/props";

/** Offers to take the reader's seat back from a bot, or to let a bot play for one who holds up play. */
export function standInNotice(info: OpenTable, turn: number | null): PromptNotice | null {
  if (info.status !== "playing" || info.seat === null || info.only_bots_left) return null;
  if (info.offers.take_back) {
    return {
      text: t("notice.stood_in"),
      label: t("notice.take_back"),
      onClick: () => act(info, { type: "take_back" }),
    };
  }
  if (turn === null || turn === info.seat || info.paused) return null;
  const isHere = info.seats[turn]?.present;
  if ((isHere && !info.stalled) || !info.offers.stand_in.includes(turn)) return null;
  return {
    text: t(isHere ? "notice.idle" : "notice.away", { name: seatNames(info.seats)[turn] ?? "" }),
    label: t("people.stand_in"),
    onClick: () => act(info, { type: "stand_in", seat: turn }),
  };
}
