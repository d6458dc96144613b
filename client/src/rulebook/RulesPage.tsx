import { gameTitle } from "../api/setup";
import { forGame } from "../games/forGame";
import { t } from "../i18n";
import { useChoices } from "../newtable/choices";
import { Page } from "../ui/Page";
import { RuleBook } from "./RuleBook";

/** The rules as this person would play them now. */
export const RulesPage = forGame(({ game }) => {
  const [{ rules }] = useChoices(game);
  return (
    <Page title={t("rules.of", { game: gameTitle({ game: game.name, rules }) })}>
      <div class="column">
        <div class="paper panel">
          <RuleBook game={game.name} rules={rules} Heading="h2" />
        </div>
      </div>
    </Page>
  );
});
