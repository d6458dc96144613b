import "./history.css";
import "./words";
import { useLayoutEffect, useState } from "preact/hooks";
import { ownToken } from "../api/identity";
import { t } from "../i18n";
import { HISTORY, HOME, type PageProps } from "../routes";
import { Icon } from "../ui/Icon";
import { ErrorPage, Page, Waiting } from "../ui/Page";
import { PersonalLink } from "../ui/PersonalLink";
import { useAsync } from "../ui/useAsync";
import type { PastMatch } from "../wire";
import { MatchLine } from "./MatchLine";
import { pastMatches, unassistedMatches } from "./matches";
import { NamedLosses, Wins } from "./Totals";

const PAGE_SIZE = 15;

export function HistoryPage({ parts: [linked] }: PageProps) {
  const token = linked?.match(/^[0-9a-f]+/)?.[0];
  // A token must not stay in the address bar.
  useLayoutEffect(() => history.replaceState(null, "", HISTORY), [token]);
  const { value: matches, error } = useAsync(() => pastMatches(token), token);
  if (error) return <ErrorPage text={error.message} />;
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
  const [shown, setShown] = useState(PAGE_SIZE);
  const [linkOpen, setLinkOpen] = useState(false);
  return (
    <>
      <Wins matches={unassistedMatches(matches)} />
      <NamedLosses matches={unassistedMatches(matches)} />
      <section class="paper panel stack" aria-labelledby="matches">
        <h2 id="matches">{t("history.matches")}</h2>
        <ol class="history">
          {matches.slice(0, shown).map((match) => (
            <MatchLine key={match.table} {...match} />
          ))}
        </ol>
        {shown < matches.length && (
          <button type="button" class="button" onClick={() => setShown(shown + PAGE_SIZE)}>
            {t("history.more")}
          </button>
        )}
      </section>
      {ownToken.get() && (
        <button type="button" class="button" onClick={() => setLinkOpen(true)}>
          <Icon name="phone" />
          {t("history.carry")}
        </button>
      )}
      {linkOpen && (
        <PersonalLink
          title={t("history.carry")}
          help={t("history.carry_help")}
          route={`${HISTORY}/${ownToken.get()}`}
          onClose={() => setLinkOpen(false)}
        />
      )}
    </>
  );
}
