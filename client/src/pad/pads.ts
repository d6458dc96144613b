import { request } from "../api/http";
import type { Entry, PadNames } from "../games/game";
import { listOf, t } from "../i18n";
import { seatNames } from "../names";
import { preference } from "../preferences";
import type { PadRequest, PadSheet } from "../wire";

/** All that the people at the table have told. The rest is worked out by the server. */
export interface Pad extends PadRequest {
  /** By seat, as typed. */
  names: string[];
}

/** By game. */
export const pads = preference<Record<string, Pad | undefined>>("pads", {});

export const keep = (pad: Pad) => pads.set({ ...pads.get(), [pad.game]: pad });

export const score = ({ game, rules, dealer, rounds }: Pad) =>
  request<PadSheet>("api/ui/pad", { body: { game, rules, dealer, rounds } });

/** The pad with another entry for a round, a new last one, or without that round. */
export function withRound(pad: Pad, index: number, ...entry: [Entry] | []): Pad {
  return {
    ...pad,
    rounds: [...pad.rounds.slice(0, index), ...entry, ...pad.rounds.slice(index + 1)],
  };
}

export const unnamed = (seat: number) => t("pad.player", { number: seat + 1 });

export function namesOf({ names }: Pad, { sides }: Pick<PadSheet, "sides">): PadNames {
  const occupant = (seat: number) => ({ name: names[seat]?.trim() || unnamed(seat), bot: null });
  const shown = seatNames(sides.flat().map((_, seat) => occupant(seat)));
  const seat = (seat: number) => shown[seat] ?? unnamed(seat);
  return { seat, sides: sides.map((side) => listOf(side.map(seat))) };
}
