import { preference } from "./preferences";
import words from "./words.json";

export type Language = keyof typeof words;
export type Params = Record<string, string | number>;
type Entry = string | { one: string; other: string };

/** Keys that end in a name from the server, so that only their prefix can be type-checked. */
type ServerKey = `${"caution" | "error" | "game" | "level" | "option" | "preset"}.${string}`;

/** A lazy folder adds its own: `declare module "../i18n" { interface Catalogues { x: … } }`. */
export interface Catalogues {
  first: typeof words.en;
}
export type Key = { [C in keyof Catalogues]: keyof Catalogues[C] }[keyof Catalogues] | ServerKey;

const catalogues: Record<Language, Record<string, Entry | undefined>> = words;
export const LANGUAGES = Object.keys(words) as Language[];

const isLanguage = (code: unknown): code is Language => LANGUAGES.includes(code as Language);
const browserLanguage = navigator.languages.map((tag) => tag.slice(0, 2)).find(isLanguage) ?? "en";

/** The app draws itself again when this changes, so `t` needs no hook. */
export const language = preference<Language>("language", browserLanguage);
if (!isLanguage(language.get())) language.set(browserLanguage);

/** Adds the part of the catalogue that is downloaded with a lazy page. */
export function addWords(more: typeof catalogues) {
  for (const each of LANGUAGES) Object.assign(catalogues[each], more[each]);
}

export function hasWords(key: string): key is Key {
  return key in catalogues[language.get()];
}

/** A sentence of the catalogue. The parameter `count` chooses between singular and plural. */
export function t(key: Key, params: Params = {}): string {
  const entry = catalogues[language.get()][key];
  if (entry === undefined) {
    console.error(`The catalogue has no ${key}`);
    return key;
  }
  const sentence = typeof entry === "string" ? entry : params.count === 1 ? entry.one : entry.other;
  return sentence.replace(/\{(\w+)\}/g, (whole, name: string) => String(params[name] ?? whole));
}

/** Whether `text` is this entry in any of the languages. */
export const isTranslationOf = (key: Key, text: string) =>
  LANGUAGES.some((each) => catalogues[each][key] === text);

/** The language as `Intl` should take it: our English is British. */
export const locale = () => (language.get() === "en" ? "en-GB" : language.get());

/** Joins names into a phrase, such as "Aino, Eino and Karhu". */
export function listOf(items: string[]): string {
  return new Intl.ListFormat(locale()).format(items);
}
