// The backup file: a ZIP of gzipped JSON documents, one for each item. This is a stored format.
// Each item has gzip's checksum, so damage is noticed, and costs only the items that it touches.
import { gzipSync, strToU8, Unzip, UnzipInflate, type Zippable, zipSync } from "fflate";

const ENDING = ".json.gz";
// In bytes. fflate recurses for each entry in a piece, so pieces are small.
const PIECE = 64 * 1024;
const LARGEST_ITEM = 32 * 2 ** 20;

export class ArchiveWriter {
  private readonly entries: Zippable = {};

  add(name: string, json: string) {
    this.entries[name + ENDING] = gzipSync(strToU8(json), { mtime: 0 });
  }

  /** Unlike fflate's streaming writer, this puts each size before its entry, for `readArchive`. */
  finish(): Uint8Array<ArrayBuffer> {
    return zipSync(this.entries, { level: 0 });
  }
}

export interface Item {
  name: string;
  /** Its JSON, or undefined if it is damaged. */
  content: unknown;
  /** The share of the file that has been read, from 0 to 1. */
  progress: number;
}

/** The items in order. A file that is cut short gives those that it has. */
export async function* readArchive(file: Blob): AsyncGenerator<Item> {
  const whole: { name: string; bytes: BlobPart[] }[] = [];
  const unzip = new Unzip((entry) => {
    // Files may have been unpacked and zipped again, with a folder and a system's own files.
    const name = entry.name.split("/").at(-1) ?? "";
    if (!name.endsWith(ENDING) || name.startsWith(".")) return;
    const bytes: BlobPart[] = [];
    entry.ondata = (error, data, isLast) => {
      if (!error) bytes.push(data);
      if (!error && isLast) whole.push({ name: name.slice(0, -ENDING.length), bytes });
    };
    if (entry.compression === 0 || entry.compression === UnzipInflate.compression) entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < file.size; start += PIECE) {
    const piece = file.slice(start, start + PIECE);
    unzip.push(new Uint8Array(await piece.arrayBuffer()));
    const items = whole.splice(0);
    for (const [place, { name, bytes }] of items.entries()) {
      const progress = (start + (piece.size * (place + 1)) / items.length) / file.size;
      yield { name, content: await unpacked(bytes).catch(() => undefined), progress };
    }
  }
}

function unpacked(bytes: BlobPart[]): Promise<unknown> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > LARGEST_ITEM) throw new RangeError("no match is this large");
      next.enqueue(chunk);
    },
  });
  const json = new Blob(bytes).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(json.pipeThrough(limit)).json();
}
