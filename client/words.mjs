// Joins each language's catalogue files into src/words.json, and those of lazy pages apart.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const LOCALES = fileURLToPath(new URL("../src/pakka/locales", import.meta.url));
const TERMINAL_ONLY = [
  "terminal.json",
  "arena.json",
  "training.json",
  "serve.json",
  "rulebook.json",
];

// By folder under src/: the files whose words come with that folder's code, not with the first load.
const LAZY = {
  study: ["remarks.json", "study.json"],
  learn: ["lessons.json", "lessons_rassi.json", "lessons_ristiklappi.json"],
  pad: ["pad.json"],
  history: ["history.json"],
};

const languages = readdirSync(LOCALES).filter((name) => /^[a-z]{2}$/.test(name));

function catalogue(language, files) {
  const read = (file) => JSON.parse(readFileSync(join(LOCALES, language, file), "utf8"));
  return Object.assign({}, ...files.map(read));
}

function write(folder, files) {
  const words = Object.fromEntries(languages.sort().map((each) => [each, catalogue(each, files)]));
  writeFileSync(new URL(`src/${folder}/words.json`, import.meta.url), JSON.stringify(words));
}

const elsewhere = [TERMINAL_ONLY, ...Object.values(LAZY)].flat();
const all = readdirSync(join(LOCALES, "en")).filter((file) => file.endsWith(".json"));
write(".", all.filter((file) => !elsewhere.includes(file)).sort());
for (const [folder, files] of Object.entries(LAZY)) write(folder, files);
