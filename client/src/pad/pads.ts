import { askEither } from "../api/routing";
import type { Entry, PadNames } from "../games/game";
import { listOf, t } from "../i18n";
import { seatNames } from "../names";
import { observable } from "../observable";
import type { PadSheet } from "../wire";
import { type Pad, pads, pastPads } from "./stored";

/** Whether the last change could be kept in memory only. */
export const padUnsaved = observable(false);

export const savePad = (pad: Pad) => padUnsaved.set(!pads.set({ ...pads.get(), [pad.game]: pad }));

export const fetchSheet = ({ game, rules, dealer, rounds, left }: Pad) =>
  askEither<PadSheet>("api/ui/pad", { body: { game, rules, dealer, rounds, left } });

/** The pad with another entry for a round, a new last one, or without that round. */
export function withRound(pad: Pad, index: number, ...entry: [Entry] | []): Pad {
  const rounds = [...pad.rounds.slice(0, index), ...entry, ...pad.rounds.slice(index + 1)];
  const left = Object.entries(pad.left ?? {}).map(([seat, played]) => {
    return [seat, played > index && entry.length === 0 ? played - 1 : played];
  });
  return { ...pad, rounds, left: Object.fromEntries(left), dealerChosen: false };
}

/** The next match's pad. Those who went home are left out, if two or more stay. */
export function nextPad(pad: Pad, sheet: PadSheet, seatsOption?: string): Pad {
  const dealer = pad.dealerChosen ? pad.dealer : sheet.dealer;
  const fresh = { game: pad.game, rules: pad.rules, names: pad.names, dealer, rounds: [] };
  const staying = [...sheet.scores.keys()].filter((seat) => !sheet.went_home.includes(seat));
  if (!seatsOption || sheet.went_home.length === 0 || staying.length < 2) return fresh;
  return {
    ...fresh,
    rules: { ...pad.rules, [seatsOption]: staying.length },
    names: staying.map((seat) => pad.names[seat] ?? ""),
    dealer: Math.max(
      0,
      staying.findIndex((seat) => seat >= dealer),
    ),
  };
}

/** Puts a match among the past ones, and `next` in its place. */
export function archive(pad: Pad, next: Pad) {
  const before = pastPads.get();
  // A pad that is already in memory only has nothing to lose by it.
  if (!pastPads.set([...before, { ...pad, ended: pad.noted ?? Date.now() }]) && !padUnsaved.get()) {
    pastPads.set(before);
    throw new Error(t("pad.not_archived"));
  }
  savePad(next);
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
