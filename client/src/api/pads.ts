// Having the service count score pads. It stores nothing of them.
import type { PadRequest, PadResults, PadSheet } from "../wire";
import { askEither } from "./routing";

// One request stays well within what the server takes.
const PADS_AT_ONCE = 200;
const ROUNDS_AT_ONCE = 2000;

/** The names stay in the browser. */
const playOf = ({ game, rules, dealer, rounds, left }: PadRequest) => ({
  game,
  rules,
  dealer,
  rounds,
  left,
});

export const fetchSheet = (pad: PadRequest) =>
  askEither<PadSheet>("api/ui/pad", { body: playOf(pad) });

/** For each pad its result, or why it has none. Many go in one request. */
export async function fetchResults(pads: PadRequest[]): Promise<PadResults["results"]> {
  const batches: PadRequest[][] = [];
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
    const reply = await askEither<PadResults>("api/ui/pad/results", { body: { pads } });
    results.push(...reply.results);
  }
  return results;
}
