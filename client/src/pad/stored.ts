// The score pads that this browser keeps. This is a stored format.
import { preference } from "../preferences";
import type { PadRequest } from "../wire";

/** All that has been entered on a score pad. The service works out the rest. */
export interface Pad extends PadRequest {
  /** The players' names by seat, as typed. */
  names: string[];
  /** Whether the first dealer was chosen after the last round, and so is for the next match. */
  dealerChosen?: boolean;
  /** When the last round was added, in milliseconds since 1970. */
  noted?: number;
}

export interface PastPad extends Pad {
  /** As `noted`, which the pads of the first release lack. */
  ended: number;
}

/** The matches in progress, by game. */
export const pads = preference<Record<string, Pad | undefined>>("pads", {});
/** The earliest first. */
export const pastPads = preference<PastPad[]>("past_pads", []);
