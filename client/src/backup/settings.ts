// The choices that go into a backup. Tokens and the server's password never do.
import { LANGUAGES, type Language, language } from "../i18n";
import { changedChoices } from "../newtable/choices";
import { autoplayForced, chatOn, lettersOn, ownName, passedLessons, soundOn } from "../preferences";
import { isListOf, isObject, isText } from "../storage/checks";

const SWITCHES = { sound: soundOn, autoplay: autoplayForced, chat: chatOn, letters: lettersOn };

/** What nobody has chosen is null, so that it follows the defaults of each device. */
export const ownSettings = () => ({
  name: ownName.get(),
  language: language.chosen(),
  switches: Object.fromEntries(Object.entries(SWITCHES).map(([key, each]) => [key, each.chosen()])),
  choices: changedChoices.get(),
  lessons: passedLessons.get(),
});

/** What has been chosen on this device stays. A value of the wrong type is passed over. */
export function adoptSettings(theirs: Record<string, unknown>) {
  const { name, switches, choices, lessons } = theirs;
  if (isText(name) && !ownName.get()) ownName.set(name);
  const chosen = LANGUAGES.find((each: Language) => each === theirs.language);
  if (chosen && language.chosen() === null) language.set(chosen);
  for (const [key, each] of Object.entries(SWITCHES)) {
    const on = isObject(switches) ? switches[key] : null;
    if (typeof on === "boolean" && each.chosen() === null) each.set(on);
  }
  if (isObject(choices) && Object.values(choices).every(areChoices)) {
    changedChoices.set({ ...(choices as object), ...changedChoices.get() });
  }
  if (isListOf(isText)(lessons))
    passedLessons.set([...new Set([...passedLessons.get(), ...(lessons as string[])])]);
}

const areChoices = (value: unknown) => isObject(value) && isObject(value.rules ?? {});
