// Having the service count score pads. It stores nothing of them.
import { type Play, playOf } from "../storage/pad";
import { callEither } from "./backends";
import type { Reply } from "./http";

type Counted = Play & { game: string };

// One request stays well within what the server takes.
const PADS_AT_ONCE = 200;
const ROUNDS_AT_ONCE = 2000;

/** The names stay in the browser. */
const bodyOf = (pad: Counted) => ({ game: pad.game, ...playOf(pad) });

export const fetchSheet = (pad: Counted) => callEither("pad_sheet", bodyOf(pad));

/** For each pad its result, or why it has none. Many go in one request. */
export async function fetchResults(pads: Counted[]): Promise<Reply<"pad_results">> {
  const batches: Counted[][] = [];
  let rounds = 0;
  for (const pad of pads) {
    const last = batches.at(-1);
    rounds += pad.rounds.length;
    if (last && last.length < PADS_AT_ONCE && rounds <= ROUNDS_AT_ONCE) last.push(bodyOf(pad));
    else {
      batches.push([bodyOf(pad)]);
      rounds = pad.rounds.length;
    }
  }
  const results = [];
  for (const pads of batches) {
    results.push(...(await callEither("pad_results", { pads })));
  }
  return results;
}
