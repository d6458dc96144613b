import { request } from "../api/http";
import type { Entry, PadNames } from "../games/game";
import { listOf, t } from "../i18n";
import { seatNames } from "../names";
import { preference } from "../preferences";
import type { PadRequest, PadSheet } from "../wire";

/** All that has been entered on a score pad. The server works out the rest. */
export interface Pad extends PadRequest {
  /** The players' names by seat, as typed. */
  names: string[];
  /** Whether the first dealer was chosen after the last round, and so is for the next match. */
  dealerChosen?: boolean;
}

/** This browser's score pads, by game. */
export const pads = preference<Record<string, Pad | undefined>>("pads", {});

export const savePad = (pad: Pad) => pads.set({ ...pads.get(), [pad.game]: pad });

export const fetchSheet = ({ game, rules, dealer, rounds }: Pad) =>
  request<PadSheet>("api/ui/pad", { body: { game, rules, dealer, rounds } });

/** The pad with another entry for a round, a new last one, or without that round. */
export function withRound(pad: Pad, index: number, ...entry: [Entry] | []): Pad {
  const rounds = [...pad.rounds.slice(0, index), ...entry, ...pad.rounds.slice(index + 1)];
  return { ...pad, rounds, dealerChosen: false };
}

/** The pad as it is stored now, which another tab may have changed. */
export const latest = (pad: Pad) => pads.get()[pad.game] ?? pad;

export const defaultName = (seat: number) => t("pad.player", { number: seat + 1 });

export function namesOf({ names }: Pad, { sides }: Pick<PadSheet, "sides">): PadNames {
  const typed = (seat: number) => names[seat]?.trim() || defaultName(seat);
  const shown = seatNames(sides.flat().map((_, seat) => ({ name: typed(seat), bot: null })));
  const name = (seat: number) => shown[seat] ?? defaultName(seat);
  return { seat: name, sides: sides.map((side) => listOf(side.map(name))) };
}
