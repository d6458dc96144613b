// Having the service count score pads. It stores nothing of them.
import type { Body, Reply } from "./backend";
import { callEither } from "./backends";

type Play = Body<"pad_sheet">;

// One request stays well within what the server takes.
const PADS_AT_ONCE = 200;
const ROUNDS_AT_ONCE = 2000;

/** The names stay in the browser. */
const playOf = ({ game, rules, dealer, rounds, left }: Play) => ({
  game,
  rules,
  dealer,
  rounds,
  left,
});

export const fetchSheet = (pad: Play) => callEither("pad_sheet", playOf(pad));

/** For each pad its result, or why it has none. Many go in one request. */
export async function fetchResults(pads: Play[]): Promise<Reply<"pad_results">> {
  const batches: Play[][] = [];
  let rounds = 0;
  for (const pad of pads) {
    const last = batches.at(-1);
    rounds += pad.rounds.length;
    if (last && last.length < PADS_AT_ONCE && rounds <= ROUNDS_AT_ONCE) last.push(playOf(pad));
    else {
      batches.push([playOf(pad)]);
      rounds = pad.rounds.length;
    }
  }
  const results = [];
  for (const pads of batches) {
    results.push(...(await callEither("pad_results", { pads })));
  }
  return results;
}
