// A file that the person has chosen: a backup is imported, and a single match is replayed.

import { callEither } from "../api/backends";
import { Unreachable } from "../api/http";
import { language, t } from "../i18n";
import { observable } from "../observable";
import { openStudy } from "../study/links";
import { readBase64, readText } from "../ui/files";
import { FORMAT } from "./format";
import type { Report } from "./import";

// In bytes.
const HEAD = 64 * 1024; // by which a file's kind is told
const TOO_LARGE = 2 * 2 ** 20; // for a record, so no more is read to have it refused

const ZIP_ENTRY = "PK\x03\x04"; // no JSON has these control characters

/** The import that is under way, or its report. */
export const importing = observable<{ progress: number; stop(): void } | Report | null>(null);
/** How many imports have ended, for lists to follow. */
export const imports = observable(0);

/** From the button for backups, `onlyKnown` keeps a file that names no format from being tried. */
export async function openFile(file: File, { onlyKnown = false } = {}) {
  const head = await readText(file.slice(0, HEAD));
  const isZip = head.startsWith("PK") || head.includes(ZIP_ENTRY); // its first bytes may be damaged
  const isFirstExport = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(head);
  if (isZip || isFirstExport) await importFile(file, !isFirstExport);
  else if (onlyKnown && !head.includes('"format"')) throw new Error(t("backup.other_file"));
  else openStudy(await openRecord(file), { round: 1, stop: "0" });
}

/** It is sent as bytes, so that it reads just as it does in the library. */
async function openRecord(file: File) {
  const content = await readBase64(file.slice(0, TOO_LARGE));
  return callEither("open_record", { content, language: language.get() });
}

async function importFile(file: File, isZip: boolean) {
  const stopper = new AbortController();
  const { signal } = stopper;
  function stop() {
    stopper.abort();
    importing.set(null);
  }
  const onProgress = (progress: number) => signal.aborted || importing.set({ progress, stop });
  onProgress(0);
  try {
    const { importAll } = await import("./import").catch(() => Promise.reject(new Unreachable()));
    const report = await importAll(file, { isZip, signal, onProgress });
    if (!signal.aborted) importing.set(report);
  } catch (error) {
    if (signal.aborted) return;
    importing.set(null);
    throw error;
  } finally {
    imports.set(imports.get() + 1);
  }
}
