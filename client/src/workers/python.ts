// The worker that runs Pakka's service on the device, under Pyodide.
import { unzipSync } from "fflate";
import type { FromPython, Question } from "../api/messages";
import type { TableChange } from "../storage/database";
import { callStore, changes } from "./store";

/** The address of each of the runtime's files, by its name. The build gives it. */
declare const RUNTIME: Record<string, string>;

const address = (name: string) => new URL(`../${RUNTIME[name]}`, location.href).href;
const tell = (message: FromPython) => postMessage(message);

/** Pyodide only logs a failure to fetch or compile its WebAssembly, and then waits for ever. */
const wasmFailure = new Promise<never>((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...values) => {
    const instance = instantiate(...values);
    instance.catch(reject);
    return instance;
  };
});

async function startPython() {
  import(address("pyodide.asm.mjs")).catch(() => {}); // Pyodide would ask for it only later
  const { loadPyodide }: typeof import("pyodide") = await import(address("pyodide.mjs"));
  return loadPyodide({
    indexURL: new URL(".", address("pyodide.mjs")).href,
    stdLibURL: address("python_stdlib.zip"),
  });
}

async function fetchPackages() {
  const response = await fetch(address("packages.bin"));
  const zip = new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  return unzipSync(new Uint8Array(await zip.arrayBuffer()));
}

async function start() {
  const parts = Promise.all([startPython(), fetchPackages()]);
  const [python, packages] = await Promise.race([parts, wasmFailure]);
  for (const [name, contents] of Object.entries(packages)) {
    python.FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    python.FS.writeFile(name, contents); // into the working folder, where Python looks first
  }
  const device = python.pyimport("pakka.device.entry").Device(callStore);
  changes.onmessage = ({ data }: MessageEvent<TableChange>) =>
    "deleted" in data
      ? device.deleted_elsewhere(data.deleted)
      : device.changed_elsewhere(JSON.stringify(data.changed));
  return device;
}

const started = start();
started.catch((error) => {
  const tooOld = error instanceof WebAssembly.CompileError || error instanceof ReferenceError;
  tell({ cannotStart: tooOld ? "no_wasm" : "download_failed" });
});

addEventListener("message", async ({ data: { number, name, body } }: MessageEvent<Question>) => {
  const device = await started.catch(() => null);
  if (!device) return;
  const reply = await device.answer(name, body, (progress: number) => tell({ number, progress }));
  const [refused, json] = reply.toJs();
  tell({ number, refused, json });
  reply.destroy();
});
