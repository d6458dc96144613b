import { t } from "../i18n";
import { useObserved } from "../observable";
import { Dialog } from "../ui/Dialog";
import { password } from "./choices";

export function PasswordField() {
  return (
    <label class="text-field">
      <span>{t("password.label")}</span>
      <input
        type="password"
        value={useObserved(password)}
        onInput={(event) => password.set(event.currentTarget.value)}
        autoComplete="current-password"
        required
      />
    </label>
  );
}

export function PasswordDialog({ onSubmit, onClose }: Record<"onSubmit" | "onClose", () => void>) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return (
    <Dialog title={t("password.title")} onClose={onClose}>
      <p>{t("password.help")}</p>
      <form class="stack" onSubmit={submit}>
        <PasswordField />
        <button type="submit" class="button primary">
          {t("start.deal")}
        </button>
      </form>
    </Dialog>
  );
}
