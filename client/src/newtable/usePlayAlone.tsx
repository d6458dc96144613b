import { useState } from "preact/hooks";
import { isRefusal } from "../api/http";
import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { ownName } from "../preferences";
import { useSingleAttempt } from "../ui/Toast";
import type { GameSetup } from "../wire";
import { type Choices, password, playAlone } from "./choices";
import { PasswordDialog } from "./Password";

export const usePlayAlone = (game: GameSetup, choices: Choices) =>
  useDealing((name) => playAlone(game, choices, name));

/** Opens a table against bots. `asking` is the dialog for the server's password, if it wants one. */
export function useDealing(open: (name: string) => Promise<void>) {
  const { needs_password } = useSetup();
  const [asks, ask] = useState(false);
  const [run, busy] = useSingleAttempt();

  async function deal() {
    if (needs_password && !password.get()) return ask(true);
    try {
      await open(ownName.get() || t("name.default"));
    } catch (error) {
      if (isRefusal(error, "wrong_password")) ask(true);
      throw error;
    }
  }
  const play = () => run(deal);
  const asking = asks && <PasswordDialog onSubmit={play} onClose={() => ask(false)} />;
  return { play, busy, asking };
}
