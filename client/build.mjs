// Builds the client into the Python package: index.html, and hashed files under assets/.
import "./words.mjs";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const CLIENT = dirname(fileURLToPath(import.meta.url));
const STATIC = join(CLIENT, "../src/pakka/server/static");
const MAIN = "src/main.tsx";
const ICON = "src/icon.svg";

const { metafile, outputFiles } = await build({
  absWorkingDir: CLIENT,
  entryPoints: [MAIN, ICON],
  outdir: join(STATIC, "assets"),
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["es2022", "chrome117", "firefox121", "safari16"], // the README names these
  charset: "utf8",
  minify: true,
  metafile: true,
  write: false,
});

// Every address is relative, as the app may be served under a sub-path.
const address = (path) => `assets/${basename(path)}`;
const builtFrom = (source) =>
  Object.entries(metafile.outputs).find(([, output]) => source in output.inputs);
const [script, { cssBundle, imports }] = builtFrom(MAIN);
const head = [
  `<link rel="icon" type="image/svg+xml" href="${address(builtFrom(ICON)[0])}">`,
  `<link rel="stylesheet" href="${address(cssBundle)}">`,
  ...imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${address(path)}">`),
  `<script type="module" src="${address(script)}"></script>`,
];
const page = readFileSync(join(CLIENT, "index.html"), "utf8");

rmSync(STATIC, { recursive: true, force: true });
mkdirSync(join(STATIC, "assets"), { recursive: true });
writeFileSync(join(STATIC, "index.html"), page.replace("<!-- assets -->", head.join("\n    ")));
for (const { path, contents } of outputFiles) {
  writeFileSync(path, contents);
  writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
}
