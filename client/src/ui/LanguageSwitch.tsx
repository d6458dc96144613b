import { LANGUAGES, type Language, language, t } from "../i18n";
import { Choice } from "./fields";

/** Each language goes by its own name, so that it can be found from any other. */
function nameOf(code: Language): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function LanguageSwitch() {
  return (
    <Choice
      label={t("settings.language")}
      value={language.get()}
      choices={LANGUAGES.map((code) => [code, nameOf(code)] as const)}
      onChange={language.set}
    />
  );
}
