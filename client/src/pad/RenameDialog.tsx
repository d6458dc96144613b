import { useState } from "preact/hooks";
import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { useSingleAttempt } from "../ui/Toast";
import { renamePlayer } from "./edits";

interface Props {
  game: string;
  names: string[];
  onClose(): void;
}

/** Changes one name in all of a game's matches. */
export function RenameDialog({ game, names, onClose }: Props) {
  const { name_length } = useSetup();
  const [name, choose] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const [run, busy] = useSingleAttempt();
  function submit(event: Event) {
    event.preventDefault();
    if (name) run(() => renamePlayer(game, name, (typed ?? name).trim()).then(onClose));
  }
  return (
    <Dialog key={name} title={t("pad.rename")} onClose={onClose} unsaved={typed !== undefined}>
      <p>{name ? t("pad.rename_help", { name }) : t("pad.rename_whose")}</p>
      {name ? (
        <form class="stack" onSubmit={submit}>
          <label class="text-field">
            <span>{t("pad.new_name")}</span>
            <input
              value={typed ?? name}
              onInput={(event) => setTyped(event.currentTarget.value)}
              maxLength={name_length}
              pattern=".*\S.*"
              required
            />
          </label>
          <button type="submit" class="button primary" aria-disabled={busy}>
            {t("ui.save")}
          </button>
        </form>
      ) : (
        names.map((each) => (
          <button key={each} type="button" class="button" onClick={() => choose(each)}>
            <bdi translate={false}>{each}</bdi>
          </button>
        ))
      )}
    </Dialog>
  );
}
