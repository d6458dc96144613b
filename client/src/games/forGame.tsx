import type { ComponentType } from "preact";
import { t } from "../i18n";
import type { PageProps } from "../routes";
import { ErrorPage } from "../ui/Page";
import type { GameSetup } from "../wire";
import { useOfferedGames } from ".";

/** A page whose path goes on with the name of a game. */
export function forGame(Page: ComponentType<PageProps & { game: GameSetup }>) {
  return function GamePage({ parts: [name, ...parts] }: PageProps) {
    const game = useOfferedGames().find((each) => each.name === name);
    if (!game) return <ErrorPage text={t("page.unknown")} />;
    return <Page key={name} game={game} parts={parts} />;
  };
}
