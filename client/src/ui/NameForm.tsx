import type { ComponentChildren } from "preact";
import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { ownName } from "../preferences";
import { useSingleAttempt } from "./Toast";
import { useDraft } from "./useDraft";

interface Props {
  verb: string;
  onName: (name: string) => Promise<unknown>;
  /** Further fields. */
  children?: ComponentChildren;
}

/** Asks for the person's name, and remembers it for next time. */
export function NameForm({ verb, onName, children }: Props) {
  const draft = useDraft("name");
  const name = draft.text ?? ownName.get();
  const [run, busy] = useSingleAttempt();
  function submit(event: Event) {
    event.preventDefault();
    ownName.set(name.trim());
    draft.write(undefined);
    run(() => onName(name.trim()));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <label class="text-field">
        <span>{t("name.label")}</span>
        <input
          value={name}
          onInput={(event) => draft.write(event.currentTarget.value)}
          maxLength={useSetup().name_length}
          pattern=".*\S.*"
          autoComplete="given-name"
          enterKeyHint="go"
          required
        />
      </label>
      {children}
      <button type="submit" class="button primary" aria-disabled={busy}>
        {verb}
      </button>
    </form>
  );
}
