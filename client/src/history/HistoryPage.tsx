import "./history.css";
import "./words";
import { useState } from "preact/hooks";
import { home } from "../api/backends";
import { ownToken } from "../api/identity";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { go, HISTORY, HOME } from "../routes";
import { Icon } from "../ui/Icon";
import { FailedPage, Page, Waiting } from "../ui/Page";
import { PersonalLink } from "../ui/PersonalLink";
import { useKeptState } from "../ui/place";
import { useAsync } from "../ui/useAsync";
import { MatchLine } from "./MatchLine";
import { joinableToken, pastMatches, unassistedMatches } from "./matches";
import { NamedLosses, Wins } from "./Totals";

const PAGE_SIZE = 15;

export function HistoryPage() {
  const { value, ...failure } = useAsync(pastMatches, useObserved(home.withinReach));
  if (failure.error) return <FailedPage {...failure} />;
  if (!value) return <Waiting />;
  const { matches, gap } = value;
  return (
    <Page title={t("history.title")}>
      <div class="column">
        {gap && (
          <p class="paper panel">
            {t("history.some_missing")} {gap.message}
          </p>
        )}
        {matches.length > 0 ? (
          <History {...value} onDeleted={failure.retry} />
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

type Props = Awaited<ReturnType<typeof pastMatches>> & { onDeleted(): void };

function History({ matches, gap, onDeleted }: Props) {
  const [shown, setShown] = useKeptState("shown", PAGE_SIZE);
  const [linkOpen, setLinkOpen] = useState(false);
  const joinable = useAsync(joinableToken).value;
  return (
    <>
      <Wins matches={unassistedMatches(matches)} />
      <NamedLosses matches={unassistedMatches(matches)} />
      <section class="paper panel stack" aria-labelledby="matches">
        <h2 id="matches">{t("history.matches")}</h2>
        <ol class="history">
          {matches.slice(0, shown).map((match) => (
            <MatchLine key={match.table} {...match} onDeleted={onDeleted} />
          ))}
        </ol>
        {shown < matches.length && (
          <button type="button" class="button" onClick={() => setShown(shown + PAGE_SIZE)}>
            {t("history.more")}
          </button>
        )}
      </section>
      {home.can.share && !gap && ownToken.get() && (
        <button type="button" class="button" onClick={() => setLinkOpen(true)}>
          <Icon name="phone" />
          {t("history.carry")}
        </button>
      )}
      {joinable && (
        <div class="paper panel stack">
          <p>{t("history.join_help")}</p>
          <button type="button" class="button" onClick={() => go(`${HISTORY}/${joinable}`)}>
            {t("history.join")}
          </button>
        </div>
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
