// Joins each language's catalogue files into src/words.json, and those of lazy pages apart.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PAKKA = fileURLToPath(new URL("../src/pakka", import.meta.url));
const SHARED = join(PAKKA, "engine/words");
// Each game has the same files as the shared folder, or some of them.
const FOLDERS = [
  SHARED,
  ...readdirSync(join(PAKKA, "games")).map((game) => join(PAKKA, "games", game, "words")),
];
const TERMINAL_ONLY = [
  "terminal.json",
  "arena.json",
  "training.json",
  "serve.json",
  "help.json",
  "rulebook.json",
];

// By folder under src/: the files whose words come with that folder's code, not with the first load.
const LAZY = {
  study: ["remarks.json", "study.json"],
  learn: ["lessons.json"],
  daily: ["daily.json"],
  pad: ["pad.json"],
  history: ["history.json"],
};

const languages = readdirSync(SHARED).filter((name) => /^[a-z]{2}$/.test(name));

function catalogue(language, files) {
  const paths = FOLDERS.flatMap((folder) => files.map((file) => join(folder, language, file)));
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  return Object.assign({}, ...paths.filter(existsSync).map(read));
}

function write(folder, files) {
  const words = Object.fromEntries(languages.sort().map((each) => [each, catalogue(each, files)]));
  writeFileSync(new URL(`src/${folder}/words.json`, import.meta.url), JSON.stringify(words));
}

const elsewhere = [TERMINAL_ONLY, ...Object.values(LAZY)].flat();
const all = readdirSync(join(SHARED, "en")).filter((file) => file.endsWith(".json"));
write(".", all.filter((file) => !elsewhere.includes(file)).sort());
for (const [folder, files] of Object.entries(LAZY)) write(folder, files);
