// Makes the files with which a browser runs Pakka's Python: Pyodide, and bytecode for it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];

export const hashOf = (...contents) =>
  contents
    .reduce((hash, each) => hash.update(each), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/** Has pip fetch the wheels for this Pyodide, unless it has already. Gives their folder. */
function installWheels(client, { abi_version, python }) {
  const requirements = join(client, "scripts/requirements.txt");
  const folder = join(client, "node_modules/.cache", hashOf(readFileSync(requirements), python));
  if (existsSync(folder)) return folder;
  const flags = {
    platform: `pyemscripten_${abi_version}_wasm32`,
    "python-version": python,
    target: `${folder}.draft`,
    requirement: requirements,
  };
  const pip = [
    "-m",
    "pip",
    "install",
    "--quiet",
    "--no-deps",
    "--no-compile",
    "--upgrade",
    "--no-user",
  ];
  const more = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  execFileSync(process.env.PAKKA_PYTHON ?? "python", [...pip, ...more], { stdio: "inherit" });
  renameSync(flags.target, folder);
  return folder;
}

/** Gives the files by name, and the folder of the wheels. */
export async function buildRuntime(client) {
  const stock = (name) => readFileSync(join(client, "node_modules/pyodide", name));
  const { info } = JSON.parse(stock("pyodide-lock.json"));
  const wheels = installWheels(client, info);

  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.mountNodeFS("/pakka", join(client, "../src"));
  python.mountNodeFS("/wheels", wheels);
  python.runPython(readFileSync(join(client, "scripts/compile.py"), "utf8"));
  const files = {
    ...Object.fromEntries(PYODIDE_FILES.map((name) => [name, stock(name)])),
    "pyodide-lock.json": JSON.stringify({ info, packages: {} }),
    "python_stdlib.zip": python.FS.readFile("/stdlib.zip"),
    // A browser undoes gzip by itself, far faster than a script inflates a zip's entries.
    "packages.bin": gzipSync(python.FS.readFile("/packages.zip"), { level: 9 }),
  };
  return { files, wheels };
}
