// Builds the client into the Python package: the page, its service worker, and files under assets/.
import "./words.mjs";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { buildIcons } from "./scripts/icons.mjs";
import { licences } from "./scripts/licences.mjs";
import { buildRuntime, hashOf } from "./scripts/runtime.mjs";

const CLIENT = dirname(fileURLToPath(import.meta.url));
const STATIC = join(CLIENT, "../src/pakka/server/static");
const MAIN = "src/main.tsx";
const ICON = "src/icon.svg";
const PYTHON = "src/workers/python.ts";

// By address. Each is relative, as the app may be served under a sub-path.
const files = {};
const address = (path) => `assets/${basename(path)}`;

/** `constants` are known to the code by their names. */
function bundle(entryPoints, constants, options) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return build({
    absWorkingDir: CLIENT,
    entryPoints,
    define: Object.fromEntries(define),
    outdir: join(STATIC, "assets"),
    bundle: true,
    target: ["es2022", "chrome117", "firefox121", "safari16"], // the README names these
    charset: "utf8",
    minify: true,
    metafile: true,
    write: false,
    ...options,
  });
}

/** Adds hashed files under assets/. Gives a way to find the one that was built from a source. */
async function addAssets(entryPoints, constants) {
  const { metafile, outputFiles } = await bundle(entryPoints, constants, {
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    loader: { ".svg": "copy" },
    splitting: true,
    format: "esm",
  });
  for (const { path, contents } of outputFiles) files[address(path)] = contents;
  return (source) => Object.entries(metafile.outputs).find(([, each]) => source in each.inputs);
}

// Each part names the one before it, so the name of the main script changes whenever anything does.
const runtime = await buildRuntime(CLIENT);
for (const [name, contents] of Object.entries(runtime.files)) {
  // Pyodide's own files share a folder, and stay the same from one release of ours to the next.
  const shared = name.startsWith("pyodide") ? runtime.files["pyodide.asm.wasm"] : contents;
  files[`assets/${hashOf(shared)}/${name}`] = contents;
}
const RUNTIME = Object.fromEntries(Object.keys(files).map((each) => [basename(each), each]));
const [worker] = (await addAssets([PYTHON], { RUNTIME }))(PYTHON);
const builtFrom = await addAssets([MAIN, ICON], { PYTHON_WORKER: address(worker) });

const icons = await buildIcons(CLIENT);
const [script, { cssBundle, imports }] = builtFrom(MAIN);
const head = [
  `<link rel="icon" type="image/svg+xml" href="${address(builtFrom(ICON)[0])}">`,
  `<link rel="apple-touch-icon" href="${icons.smallest}">`,
  `<link rel="stylesheet" href="${address(cssBundle)}">`,
  ...imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${address(path)}">`),
  `<script type="module" src="${address(script)}"></script>`,
];
const page = readFileSync(join(CLIENT, "index.html"), "utf8");
Object.assign(files, icons.files, {
  "index.html": page.replace("<!-- assets -->", head.join("\n    ")),
  "licences.txt": licences(CLIENT, runtime.wheels),
});

const FILES = Object.entries(files).map(([url, contents]) => ({
  url: url === "index.html" ? "./" : url,
  revision: url.startsWith("assets/") ? null : hashOf(contents),
  size: Buffer.byteLength(contents),
}));
const constants = { FILES, MAIN_SCRIPT: address(script), "process.env.NODE_ENV": "production" };
files["sw.js"] = (await bundle(["src/workers/offline.ts"], constants)).outputFiles[0].contents;

rmSync(STATIC, { recursive: true, force: true });
for (const [name, contents] of Object.entries(files)) {
  const path = join(STATIC, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  if (!/\.(zip|bin|png)$/.test(name)) writeFileSync(`${path}.gz`, gzipSync(contents));
}
