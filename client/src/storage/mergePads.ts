// Adding pads from elsewhere to this browser's. No round is lost, and no match is counted twice.
import { originByContent } from "./firstPads";
import { asText, newId, type Pad, type Play, playOf, withOnPad } from "./pad";

/** As in device/importing.py. */
export type Merge = "known" | "new" | "further" | "two_ways";

const settingsOf = ({ rules, dealer, left }: Play) => `${asText(rules)}${dealer}${asText(left)}`;

const beginsWith = ({ rounds }: Play, shorter: Play) =>
  shorter.rounds.length <= rounds.length &&
  shorter.rounds.every((round, index) => asText(round) === asText(rounds[index] as object));

const goesOnFrom = (play: Play, earlier: Play) =>
  beginsWith(play, earlier) && settingsOf(play) === settingsOf(earlier);

/** Whether `pad` has stood as `play` at some time. */
export const hasBeen = (pad: Pad, play: Play) =>
  [pad, ...pad.earlier].some((own) => goesOnFrom(own, play));

/** A pad in the first format tells nothing of its corrections, so there only the rounds count. */
const includes = (pad: Pad, other: Pad) =>
  pad.changed && other.changed
    ? hasBeen(pad, other)
    : [pad, ...pad.earlier].some((own) => beginsWith(own, other));

/** Each may include the other: they are equal, or a change was taken back. Then the later wins. */
function isAhead(pad: Pad, other: Pad): boolean {
  const wentHome = ({ left }: Pad) => Object.keys(left).length;
  const isLater = (pad.changed - other.changed || wentHome(pad) - wentHome(other)) > 0;
  return includes(pad, other) && (isLater || !includes(other, pad));
}

const renamedAt = ({ renamed }: Pad, seat: number) => renamed[seat] ?? 0;

/** Each seat's name from the copy where it was changed last. */
function laterNames(ours: Pad, theirs: Pad): Pick<Pad, "names" | "renamed"> {
  const length = Math.max(ours.names.length, theirs.names.length);
  const later = Array.from({ length }, (_, seat) =>
    renamedAt(theirs, seat) > renamedAt(ours, seat) ? theirs : ours,
  );
  if (!later.includes(theirs)) return { names: ours.names, renamed: ours.renamed };
  return {
    names: later.map(({ names }, seat) => names[seat] ?? ""),
    renamed: later.map(renamedAt),
  };
}

/** Two copies of a match as one, in the place of ours. */
function joined(ours: Pad, theirs: Pad): Pad {
  const [ahead, behind] = isAhead(theirs, ours) ? [theirs, ours] : [ours, theirs];
  const unknown = [playOf(behind), ...behind.earlier].filter((play) => !hasBeen(ahead, play));
  const both: Pad = {
    ...ahead,
    ...laterNames(ours, theirs),
    id: ours.id,
    onPad: ours.onPad,
    origins: [...new Set([...ours.origins, ...theirs.origins])],
    earlier: [...ahead.earlier, ...unknown],
  };
  return asText(both) === asText(ours) ? ours : both;
}

/** Which of `relatives` is a copy of `theirs`, if any: the closest one, if there are several. */
function copyOf(theirs: Pad, relatives: Pad[]): Pad | undefined {
  const alike = relatives.filter((ours) => includes(ours, theirs) || includes(theirs, ours));
  const equal = alike.filter((ours) => goesOnFrom(ours, theirs) && beginsWith(theirs, ours));
  const ahead = alike.filter((ours) => !isAhead(theirs, ours));
  const closest = [equal, ahead, alike].find((some) => some.length > 0) ?? [];
  return closest.find(({ id }) => id === theirs.id) ?? closest[0];
}

/** The match on our pad stays there, unless the other device has gone on from it to a later one. */
function givesWay(ours: Pad, theirs: Pad, wasThere: boolean): boolean {
  const isLater = theirs.noted > ours.noted;
  if (ours.rounds.length > 0) return wasThere && isLater;
  // Ours is only a line-up, and nothing of that is lost if theirs has begun with the same.
  const lineUp = ({ names, rules }: Pad) => JSON.stringify([names, asText(rules)]);
  const isRunning = !theirs.result?.winners.length;
  return theirs.rounds.length > 0 && lineUp(ours) === lineUp(theirs) && (isLater || isRunning);
}

/** Gives all the pads, the unchanged ones as they were, and what became of each that came in. */
export function mergePads(ours: Pad[], incoming: Pad[]): { pads: Pad[]; merges: Merge[] } {
  const pads = new Map(ours.map((pad) => [pad.id, pad]));
  // Only our own are indexed, so two matches in one file that happen to begin alike stay two.
  const idsByOrigin = new Map<string, string[]>();
  for (const pad of ours) {
    for (const origin of new Set([...pad.origins, ...originByContent(pad)])) {
      idsByOrigin.set(origin, [...(idsByOrigin.get(origin) ?? []), pad.id]);
    }
  }
  const onBoth = new Set<string>();
  const forThePad: string[] = [];

  function merge(theirs: Pad): Merge {
    const ids = theirs.origins.flatMap((origin) => idsByOrigin.get(origin) ?? []);
    const copy = copyOf(
      theirs,
      ids.map((id) => pads.get(id) as Pad),
    );
    const id = copy?.id ?? (pads.has(theirs.id) ? newId() : theirs.id);
    const merged = copy ? joined(copy, theirs) : { ...theirs, id, onPad: false };
    pads.set(id, merged);
    if (!copy) {
      if (theirs.onPad && id === theirs.id) forThePad.push(id);
      return id === theirs.id ? "new" : "two_ways";
    }
    onBoth.add(id);
    const hasMore = isAhead(theirs, copy) && !goesOnFrom(copy, theirs);
    if (theirs.onPad && hasMore) forThePad.push(id);
    const isRenamed = merged.names.some((name, seat) => name !== (copy.names[seat] ?? ""));
    return hasMore || isRenamed || merged.rounds.length < copy.rounds.length ? "further" : "known";
  }
  const merges = incoming.map(merge).filter((_, place) => incoming[place]?.rounds.length);

  let all = [...pads.values()];
  for (const id of forThePad) {
    const theirs = pads.get(id) as Pad;
    const shown = all.find(({ game, onPad }) => onPad && game === theirs.game);
    if (!shown || givesWay(shown, theirs, onBoth.has(shown.id))) all = withOnPad(all, theirs);
  }
  // A match with no rounds is only a line-up, which is worth keeping only on the pad.
  return { pads: all.filter(({ onPad, rounds }) => onPad || rounds.length > 0), merges };
}

/** The ids of the matches that are kept in two ways. Origins by content may be equal by chance. */
export function keptTwoWays(pads: Pad[]): Set<string> {
  const counts = new Map<string, number>();
  const own = ({ origins }: Pad) => origins.filter((origin) => !origin.startsWith("["));
  for (const origin of pads.flatMap(own)) counts.set(origin, (counts.get(origin) ?? 0) + 1);
  const isShared = (origin: string) => (counts.get(origin) ?? 0) > 1;
  return new Set(pads.filter((pad) => own(pad).some(isShared)).map(({ id }) => id));
}
