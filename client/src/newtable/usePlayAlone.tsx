import { useState } from "preact/hooks";
import { home, useCurrentBackend } from "../api/backends";
import { isRefusal } from "../api/http";
import { useSetup } from "../api/setup";
import { nameWithBots } from "../names";
import { useSingleAttempt } from "../ui/Toast";
import type { GameSetup } from "../wire";
import { type Choices, password, playAlone } from "./choices";
import { PasswordDialog } from "./Password";

export const usePlayAlone = (game: GameSetup, choices: Choices) =>
  useOpenTable((name) => playAlone(game, choices, name));

/** Opens a table against bots. Draw `passwordDialog`: it appears if the server wants a password. */
export function useOpenTable(open: (name: string) => Promise<void>) {
  const { needs_password } = useSetup();
  const isHome = useCurrentBackend() === home;
  const [askingPassword, setAskingPassword] = useState(false);
  const [run, busy] = useSingleAttempt();

  async function deal() {
    if (needs_password && isHome && !password.get()) return setAskingPassword(true);
    try {
      await open(nameWithBots());
    } catch (error) {
      if (isRefusal(error, "wrong_password", "password_needed")) setAskingPassword(true);
      throw error;
    }
  }
  const play = () => run(deal);
  const passwordDialog = askingPassword && (
    <PasswordDialog onSubmit={play} onClose={() => setAskingPassword(false)} />
  );
  return { play, busy, passwordDialog };
}
