import "./start.css";
import { useState } from "preact/hooks";
import { hasPlayed, home, useCurrentBackend } from "../api/backends";
import { switching } from "../api/offline";
import { imports } from "../backup/openFile";
import { useOfferedGames } from "../games";
import { t } from "../i18n";
import { OfflineStatus } from "../install/OfflineStatus";
import { StorageNotice } from "../install/StorageNotice";
import { useObserved } from "../observable";
import { LentSeats } from "../people/Borrowed";
import { borrower, isStorageBlocked } from "../preferences";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { useTitle } from "../ui/Page";
import { useKeptScroll } from "../ui/place";
import { CodeBox } from "./CodeBox";
import { DailyLinks } from "./DailyLinks";
import { GameCard } from "./GameCard";
import { OtherLinks } from "./Links";
import { Unfinished } from "./Unfinished";

export function StartPage() {
  useTitle();
  useKeptScroll();
  const hasImported = useObserved(imports) > 0;
  const [hadPlayed] = useState(hasPlayed);
  const backend = useCurrentBackend();
  const hasServer = backend.can.share;
  const isOwnDevice = !borrower.get();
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
        {backend !== home && <p class="paper panel start-note">{t("offline.server_away")}</p>}
        {!home.can.share && <OfflineStatus />}
        {home.can.share && <LentSeats />}
        {(hadPlayed || hasImported) && <Unfinished />}
        {isOwnDevice && <DailyLinks />}
        <div class="offers">
          {useOfferedGames().map((game) => (
            <GameCard key={game.name} game={game} hasServer={hasServer} />
          ))}
        </div>
        <div class="start-foot">
          {hasServer && <CodeBox />}
          <OtherLinks isOwnDevice={isOwnDevice} />
        </div>
        {!home.can.share ? (
          <p class="start-aside">
            {t("offline.friends")} <code>pakka serve --lan</code>
            <br />
            {t("invite.far")}
          </p>
        ) : (
          isOwnDevice && <OfflineStatus />
        )}
        {isOwnDevice && <StorageNotice />}
      </main>
    </div>
  );
}
