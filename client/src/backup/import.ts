// Adding what a backup holds to what this browser keeps. It replaces and removes nothing.
import { device } from "../api/device";
import { isRefusal } from "../api/http";
import { fetchResults } from "../api/pads";
import { t } from "../i18n";
import { isListOf, isObject, isText } from "../storage/checks";
import { withClearFailure } from "../storage/clearFailure";
import { writing } from "../storage/database";
import { type Day, isDay, mergeDays } from "../storage/day";
import { changeDay } from "../storage/days";
import { type Merge, mergePads } from "../storage/mergePads";
import { checkedPad, type Pad } from "../storage/pad";
import { changePads, loadPads, padsUnsaved } from "../storage/pads";
import { askToPersist, backedUp } from "../storage/persistence";
import { isKeptPuzzle, type KeptPuzzle } from "../storage/puzzle";
import { addPuzzle } from "../storage/puzzles";
import { type Item, readArchive } from "./archive";
import { readFirstExport } from "./firstExport";
import { CONTENTS, KINDS, partsOf, SETTINGS, VERSION } from "./format";
import { adoptSettings } from "./settings";

export interface Report {
  /** What became of each match against bots, and of each on the score pad. */
  matches: Merge[];
  pads: Merge[];
  /** How many days' deals were added or brought up to date, and how many puzzles were added. */
  days: number;
  puzzles: number;
  /** The names of the items that were passed over. */
  damaged: string[];
  /** Why the rest of the file was not read, if it was not. */
  stopped?: string;
}

interface Options {
  isZip: boolean;
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** It throws only if nothing at all was imported. */
export async function importAll(
  file: Blob,
  { isZip, signal, onProgress }: Options,
): Promise<Report> {
  const importer = new Importer();
  try {
    for await (const item of isZip ? readArchive(file) : readFirstExport(file)) {
      if (signal.aborted) return importer.report;
      await importer.add(item);
      onProgress(item.progress);
    }
    await importer.finish();
  } catch (error) {
    const { matches, pads, days, puzzles } = importer.report;
    if (matches.length + pads.length + days + puzzles === 0) throw error;
    importer.report.stopped = (error as Error).message;
  }
  return importer.report;
}

class Importer {
  readonly report: Report = { matches: [], pads: [], days: 0, puzzles: 0, damaged: [] };
  private isBackup = false;
  /** The items that the file should still have. */
  private expected = new Set<string>();
  /** They are merged all at once, so that two matches which begin alike are told apart. */
  private readonly waitingPads: { name: string; pad: Pad }[] = [];

  async add({ name, content }: Item) {
    const { kind } = partsOf(name);
    if (![CONTENTS, SETTINGS, ...KINDS].includes(kind)) return;
    this.isBackup = true;
    this.expected.delete(name);
    if (kind === CONTENTS) this.readContents(content);
    else if (!isObject(content)) this.report.damaged.push(name);
    else if (kind === SETTINGS) adoptSettings(content);
    else if (kind === "pad") this.addPad(name, checkedPad(content));
    else if (kind === "match") await this.addMatch(name, content);
    else if (kind === "day" && isDay(content)) await this.addDay(content);
    else if (kind === "puzzle" && isKeptPuzzle(content)) await this.addPuzzle(content);
    else this.report.damaged.push(name);
  }

  async finish() {
    if (!this.isBackup) throw new Error(t("backup.other_file"));
    await this.savePads();
    this.report.damaged.push(...this.expected);
  }

  private readContents(contents: unknown) {
    if (!isObject(contents)) return;
    if (Number(contents.version) > VERSION) throw new Error(t("backup.newer"));
    if (isListOf(isText)(contents.items)) this.expected = new Set(contents.items as string[]);
  }

  private addPad(name: string, pad: Pad | null) {
    if (pad) this.waitingPads.push({ name, pad });
    else this.report.damaged.push(name);
  }

  private async addDay(theirs: Day) {
    let isNew = false;
    const hasChanged = await changeDay(theirs.date, (ours) => {
      isNew = Object.keys(ours.tries).length + ours.friends.length === 0;
      return mergeDays(ours, theirs);
    });
    if (hasChanged) this.report.days++;
    if (hasChanged && isNew) backedUp.set(backedUp.get() + 1);
  }

  private async addPuzzle(puzzle: KeptPuzzle) {
    if (await withClearFailure(writing((stores) => addPuzzle(stores, puzzle))))
      this.report.puzzles++;
  }

  private async addMatch(name: string, match: object) {
    await this.savePads(); // they come first in a file, and need not wait for all of its matches
    try {
      const merge = await device.call("import", { match });
      this.note(this.report.matches, [merge]);
    } catch (error) {
      if (!isRefusal(error, "import_bad_match")) throw error;
      this.report.damaged.push(name);
    }
  }

  /** A pad that is well formed comes in even if it cannot be counted, as it can be corrected. */
  private async savePads() {
    const waiting = this.waitingPads.splice(0);
    if (waiting.length === 0) return;
    const results = await fetchResults(waiting.map(({ pad }) => pad));
    const incoming: Pad[] = [];
    for (const [place, { name, pad }] of waiting.entries()) {
      const result = results[place];
      if (result && "scores" in result) incoming.push({ ...pad, result });
      else if (["bad_request", "unknown_game"].includes(result?.code ?? ""))
        this.report.damaged.push(name);
      else incoming.push(pad);
    }
    let merges: Merge[] = [];
    await loadPads();
    await changePads((ours) => {
      const merged = mergePads(ours, incoming);
      merges = merged.merges;
      return merged.pads;
    });
    const cause = padsUnsaved.get();
    if (cause) throw new Error(t(`error.${cause}`));
    this.note(this.report.pads, merges);
  }

  private note(kind: Merge[], merges: Merge[]) {
    kind.push(...merges);
    const added = merges.filter((merge) => merge === "new" || merge === "two_ways").length;
    if (added > 0) backedUp.set(backedUp.get() + added);
    askToPersist();
  }
}
