import { request } from "../api/http";
import { listOf, t } from "../i18n";
import { seatNames } from "../names";
import { preference } from "../preferences";
import type { PadRequest, PadSheet } from "../wire";

export type Entry = PadRequest["rounds"][number];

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

export interface Cast {
  seats: string[];
  sides: string[];
}

export function castOf({ names }: Pad, { sides }: Pick<PadSheet, "sides">): Cast {
  const named = (seat: number) => ({ name: names[seat]?.trim() || unnamed(seat), bot: null });
  const seats = seatNames(sides.flat().map((_, seat) => named(seat)));
  return { seats, sides: sides.map((side) => listOf(side.map((seat) => seats[seat] ?? ""))) };
}
