import "./start.css";
import { useEffect, useState } from "preact/hooks";
import { hasTables } from "../api/device";
import { ownToken } from "../api/identity";
import { IS_SITE, switching } from "../api/offline";
import { serverAway } from "../api/routing";
import { loadSetup } from "../api/setup";
import { imports } from "../backup/openFile";
import { useOfferedGames } from "../games";
import { t } from "../i18n";
import { OfflineStatus } from "../install/OfflineStatus";
import { StorageNotice } from "../install/StorageNotice";
import { useObserved } from "../observable";
import { isStorageBlocked } from "../preferences";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { useTitle } from "../ui/Page";
import { useKeptScroll } from "../ui/place";
import { CodeBox } from "./CodeBox";
import { GameCard } from "./GameCard";
import { OtherLinks } from "./Links";
import { Unfinished } from "./Unfinished";

const LOOK_AGAIN = 5000; // ms between tries to reach a server that is away

export function StartPage() {
  useTitle();
  useKeptScroll();
  const hasImported = useObserved(imports) > 0;
  const [hasPlayed] = useState(() => hasTables.get() || (!IS_SITE && ownToken.get() !== null));
  const away = useObserved(serverAway);
  const hasServer = !IS_SITE && !away;
  return (
    <div class="page start boards">
      <div class="band" />
      <header>
        <h1>Pakka</h1>
        <LanguageSwitch />
        <p>{t("start.tagline")}</p>
      </header>
      <main inert={useObserved(switching)}>
        {isStorageBlocked() && <p class="paper panel start-note">{t("start.no_storage")}</p>}
        {away && <ServerAway />}
        {IS_SITE && <OfflineStatus />}
        {(hasPlayed || hasImported) && <Unfinished />}
        <div class="offers">
          {useOfferedGames().map((game) => (
            <GameCard key={game.name} game={game} hasServer={hasServer} />
          ))}
        </div>
        <div class="start-foot">
          {hasServer && <CodeBox />}
          <OtherLinks />
        </div>
        {IS_SITE ? (
          <p class="start-aside">
            {t("offline.friends")} <code>pakka serve --lan</code>
          </p>
        ) : (
          <OfflineStatus />
        )}
        <StorageNotice />
      </main>
    </div>
  );
}

function ServerAway() {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || loadSetup(), LOOK_AGAIN);
    return () => clearInterval(timer);
  }, []);
  return <p class="paper panel start-note">{t("offline.server_away")}</p>;
}
