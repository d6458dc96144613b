import "./start.css";
import { useOfferedGames } from "../games";
import { t } from "../i18n";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { useTitle } from "../ui/Page";
import { CodeBox } from "./CodeBox";
import { GameCard } from "./GameCard";
import { OtherLinks } from "./Links";
import { Unfinished } from "./Unfinished";

export function StartPage() {
  useTitle();
  return (
    <div class="page start boards">
      <div class="band" />
      <header>
        <h1>Pakka</h1>
        <LanguageSwitch />
        <p>{t("start.tagline")}</p>
      </header>
      <main>
        <Unfinished />
        <div class="offers">
          {useOfferedGames().map((game) => (
            <GameCard key={game.name} game={game} />
          ))}
        </div>
        <div class="start-foot">
          <CodeBox />
          <OtherLinks />
        </div>
      </main>
    </div>
  );
}
