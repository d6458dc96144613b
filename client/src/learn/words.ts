import { addWords, type Key, t } from "../i18n";
import words from "./words.json";

declare module "../i18n" {
  interface Catalogues {
    learn: typeof words.en;
  }
}

addWords(words);

/** The words of a course, a lesson, a task or a reply, all of which the server names. */
export const lessonText = (...path: ["course" | "lesson", ...string[]]) => t(path.join(".") as Key);
