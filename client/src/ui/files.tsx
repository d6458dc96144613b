import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { attempt } from "./Toast";

const DOWNLOAD_TIME = 60_000; // ms for which the browser may still be reading the file

/** Hands the person a file to save. */
export function download(name: string, type: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

const read = (file: Blob, how: "readAsText" | "readAsDataURL") =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader[how](file);
  });

/** Unlike `Blob.text`, this follows a byte order mark, as an editor may have saved UTF-16. */
export const readText = (file: Blob) => read(file, "readAsText");

export const readBase64 = async (file: Blob) =>
  (await read(file, "readAsDataURL")).split(",")[1] ?? "";

interface Props {
  onFile(file: File): Promise<unknown>;
  children: ComponentChildren;
}

/** A button that lets the person choose a file. */
export function FileButton({ onFile, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  async function open({ currentTarget: picker }: { currentTarget: HTMLInputElement }) {
    const file = picker.files?.[0];
    if (file) await attempt(onFile(file));
    picker.value = ""; // so that the same file can be chosen again, once it is mended
  }
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" hidden onChange={open} />
    </>
  );
}
