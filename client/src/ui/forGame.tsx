import type { ComponentType } from "preact";
import { useSetup } from "../api/setup";
import { t } from "../i18n";
import type { PageProps } from "../routes";
import type { GameSetup } from "../wire";
import { DeadEnd } from "./Page";

/** A page whose path goes on with the name of a game. */
export function forGame(Page: ComponentType<PageProps & { game: GameSetup }>) {
  return function GamePage({ parts: [name, ...parts] }: PageProps) {
    const game = useSetup().games.find((each) => each.name === name);
    if (!game) return <DeadEnd text={t("page.unknown")} />;
    return <Page key={name} game={game} parts={parts} />;
  };
}
