// Adding pads from elsewhere to this browser's. No round is lost, and no match is counted twice.
import { originByContent } from "./firstPads";
import { newId, type Pad, type Rounds } from "./pad";

/** As in device/importing.py. */
export type Merge = "known" | "new" | "further" | "two_ways";

/** The same for equal rounds or rules, whatever the order of their fields. */
export const asText = (fields: object) => JSON.stringify(Object.entries(fields).sort());

const beginsWith = (longer: Rounds, shorter: Rounds) =>
  shorter.length <= longer.length &&
  shorter.every((round, index) => asText(round) === asText(longer[index] as object));

const sameRounds = (one: Rounds, other: Rounds) =>
  one.length === other.length && beginsWith(one, other);

/** Whether `pad` has had just these rounds at some time. */
export const hasHad = (pad: Pad, rounds: Rounds) =>
  [pad.rounds, ...pad.earlier].some((had) => beginsWith(had, rounds));

/** Each may have had the other's rounds: they are equal, or one was taken back. The later wins. */
const isAhead = (pad: Pad, other: Pad) =>
  hasHad(pad, other.rounds) && (!hasHad(other, pad.rounds) || pad.changed > other.changed);

const isSameWay = (pad: Pad, other: Pad) => hasHad(pad, other.rounds) || hasHad(other, pad.rounds);

/** Of two copies of a match, the play of the one that is ahead and the later names, in our place. */
function joined(ours: Pad, theirs: Pad): Pad {
  const [ahead, behind] = isAhead(theirs, ours) ? [theirs, ours] : [ours, theirs];
  const { names, renamed } = theirs.renamed > ours.renamed ? theirs : ours;
  const unknown = [behind.rounds, ...behind.earlier].filter((had) => !hasHad(ahead, had));
  if (ahead === ours && names === ours.names && unknown.length === 0) return ours;
  const { id, origin, onPad } = ours;
  return { ...ahead, id, origin, onPad, names, renamed, earlier: [...ahead.earlier, ...unknown] };
}

/** Which of `relatives` is a copy of `theirs`, if any: the closest one, if there are several. */
function copyOf(theirs: Pad, relatives: Pad[]): Pad | undefined {
  const alike = relatives.filter((ours) => isSameWay(ours, theirs));
  const equal = alike.filter((ours) => sameRounds(ours.rounds, theirs.rounds));
  const ahead = alike.filter((ours) => !isAhead(theirs, ours));
  const closest = [equal, ahead, alike].find((some) => some.length > 0) ?? [];
  return closest.find(({ id }) => id === theirs.id) ?? closest[0];
}

/** The match on our pad stays there, unless the other device has gone on from it to a later one. */
function givesWay(ours: Pad, theirs: Pad, wasThere: boolean): boolean {
  if (theirs.noted <= ours.noted) return false;
  if (ours.rounds.length > 0) return wasThere;
  // Ours is only a line-up, and nothing of that is lost if theirs has begun with the same.
  const lineUp = ({ names, rules }: Pad) => JSON.stringify([names, asText(rules)]);
  return theirs.rounds.length > 0 && lineUp(ours) === lineUp(theirs);
}

/** Gives all the pads, with those that did not change as they were, and what became of each new one. */
export function mergePads(ours: Pad[], incoming: Pad[]): { pads: Pad[]; merges: Merge[] } {
  const pads = new Map(ours.map((pad) => [pad.id, pad]));
  // Only our own are indexed, so two matches in one file that happen to begin alike stay two.
  const idsByOrigin = new Map<string, string[]>();
  for (const pad of ours) {
    for (const origin of new Set([pad.origin, originByContent(pad)])) {
      idsByOrigin.set(origin, [...(idsByOrigin.get(origin) ?? []), pad.id]);
    }
  }
  const onBoth = new Set<string>();
  const forThePad: string[] = [];

  function merge(theirs: Pad): Merge {
    const relatives = (idsByOrigin.get(theirs.origin) ?? []).map((id) => pads.get(id) as Pad);
    const copy = copyOf(theirs, relatives);
    const id = copy?.id ?? (pads.has(theirs.id) ? newId() : theirs.id);
    pads.set(id, copy ? joined(copy, theirs) : { ...theirs, id, onPad: false });
    if (copy) onBoth.add(id);
    if (copy && !isAhead(theirs, copy)) return theirs.renamed > copy.renamed ? "further" : "known";
    if (theirs.onPad) forThePad.push(id);
    if (copy) return "further";
    return id === theirs.id ? "new" : "two_ways";
  }
  const merges = incoming.map(merge).filter((_, place) => incoming[place]?.rounds.length);

  for (const id of forThePad) {
    const theirs = pads.get(id) as Pad;
    const shown = [...pads.values()].find(({ game, onPad }) => onPad && game === theirs.game);
    if (shown && !givesWay(shown, theirs, onBoth.has(shown.id))) continue;
    if (shown) pads.set(shown.id, { ...shown, onPad: false });
    pads.set(id, { ...theirs, onPad: true });
  }
  // A match with no rounds is only a line-up, which is worth keeping only on the pad.
  const isWorthKeeping = ({ onPad, rounds }: Pad) => onPad || rounds.length > 0;
  return { pads: [...pads.values()].filter(isWorthKeeping), merges };
}
