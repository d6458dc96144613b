// Joins each language's catalogue files into src/words.json, which i18n.ts imports.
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

function catalogue(language) {
  const files = readdirSync(join(LOCALES, language))
    .filter((file) => file.endsWith(".json") && !TERMINAL_ONLY.includes(file))
    .sort();
  const read = (file) => JSON.parse(readFileSync(join(LOCALES, language, file), "utf8"));
  return Object.assign({}, ...files.map(read));
}

const languages = readdirSync(LOCALES).filter((name) => /^[a-z]{2}$/.test(name));
const words = Object.fromEntries(languages.sort().map((each) => [each, catalogue(each)]));
writeFileSync(new URL("src/words.json", import.meta.url), JSON.stringify(words));
