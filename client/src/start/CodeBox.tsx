import { useState } from "preact/hooks";
import { server } from "../api/server";
import { t } from "../i18n";
import { go, routeInLink, tableRoute } from "../routes";
import { useSingleAttempt } from "../ui/Toast";

export function CodeBox() {
  const [text, setText] = useState("");
  const [run, busy] = useSingleAttempt();
  function submit(event: Event) {
    event.preventDefault();
    const route = routeInLink(text) ?? /#\/daily\/\S+/.exec(text)?.[0];
    run(async () => go(route ?? tableRoute(await server.call("code", { code: text }))));
  }
  return (
    <form class="code-box" onSubmit={submit}>
      <label for="code">{t("start.code")}</label>
      <div class="input-row">
        <input
          id="code"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          placeholder={t("start.code_hint")}
          autoComplete="off"
          autoCapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          required
        />
        <button type="submit" class="button" aria-disabled={busy}>
          {t("start.join")}
        </button>
      </div>
    </form>
  );
}
