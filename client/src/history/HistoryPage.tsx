import "./history.css";
import "./words";
import { useLayoutEffect, useState } from "preact/hooks";
import { ownToken } from "../api/identity";
import { t } from "../i18n";
import { HISTORY, HOME, type PageProps } from "../routes";
import { Icon } from "../ui/Icon";
import { DeadEnd, Page, Waiting } from "../ui/Page";
import { PersonalLink } from "../ui/PersonalLink";
import { useAnswer } from "../ui/useAnswer";
import type { PastMatch } from "../wire";
import { MatchLine } from "./MatchLine";
import { counted, pastMatches } from "./matches";
import { Shames, Wins } from "./Totals";

const PAGEFUL = 15;

export function HistoryPage({ parts: [linked] }: PageProps) {
  const token = linked?.match(/^[0-9a-f]+/)?.[0];
  // A token must not stay in the address bar.
  useLayoutEffect(() => history.replaceState(null, "", HISTORY), [token]);
  const { value: matches, error } = useAnswer(() => pastMatches(token), token);
  if (error) return <DeadEnd text={error.message} />;
  if (!matches) return <Waiting />;
  return (
    <Page title={t("history.title")}>
      <div class="column">
        {matches.length > 0 ? (
          <History matches={matches} />
        ) : (
          <div class="paper panel stack">
            <p>{t("history.empty")}</p>
            <a class="button primary" href={HOME}>
              {t("history.choose")}
            </a>
          </div>
        )}
      </div>
    </Page>
  );
}

function History({ matches }: { matches: PastMatch[] }) {
  const [shown, setShown] = useState(PAGEFUL);
  const [carrying, setCarrying] = useState(false);
  return (
    <>
      <Wins matches={counted(matches)} />
      <Shames matches={counted(matches)} />
      <section class="paper panel stack" aria-labelledby="matches">
        <h2 id="matches">{t("history.matches")}</h2>
        <ol class="history">
          {matches.slice(0, shown).map((match) => (
            <MatchLine key={match.table} {...match} />
          ))}
        </ol>
        {shown < matches.length && (
          <button type="button" class="button" onClick={() => setShown(shown + PAGEFUL)}>
            {t("history.more")}
          </button>
        )}
      </section>
      {ownToken.get() && (
        <button type="button" class="button" onClick={() => setCarrying(true)}>
          <Icon name="phone" />
          {t("history.carry")}
        </button>
      )}
      {carrying && (
        <PersonalLink
          title={t("history.carry")}
          help={t("history.carry_help")}
          route={`${HISTORY}/${ownToken.get()}`}
          onClose={() => setCarrying(false)}
        />
      )}
    </>
  );
}
