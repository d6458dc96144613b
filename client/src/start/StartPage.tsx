import "./start.css";
import { useState } from "preact/hooks";
import { ownToken } from "../api/identity";
import { useOfferedGames } from "../games";
import { t } from "../i18n";
import { isStorageBlocked } from "../preferences";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { useTitle } from "../ui/Page";
import { useKeptScroll } from "../ui/place";
import { CodeBox } from "./CodeBox";
import { GameCard } from "./GameCard";
import { OtherLinks } from "./Links";
import { Unfinished } from "./Unfinished";

export function StartPage() {
  useTitle();
  useKeptScroll();
  const [hasPlayed] = useState(ownToken.get() !== null);
  return (
    <div class="page start boards">
      <div class="band" />
      <header>
        <h1>Pakka</h1>
        <LanguageSwitch />
        <p>{t("start.tagline")}</p>
      </header>
      <main>
        {isStorageBlocked() && <p class="paper panel no-storage">{t("start.no_storage")}</p>}
        {hasPlayed && <Unfinished />}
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
