import { addWords } from "../i18n";
import words from "./words.json";

declare module "../i18n" {
  interface Catalogues {
    history: typeof words.en;
  }
}

addWords(words);
