import "./history.css";
import "./words";
import { useState } from "preact/hooks";
import { home } from "../api/backends";
import { ownToken } from "../api/identity";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { borrower } from "../preferences";
import { HISTORY, HOME } from "../routes";
import { Icon } from "../ui/Icon";
import { FailedPage, Page, Waiting } from "../ui/Page";
import { PersonalLink } from "../ui/PersonalLink";
import { useKeptState } from "../ui/place";
import { useAsync } from "../ui/useAsync";
import { chartedMatches } from "./grades";
import { Improvement } from "./Improvement";
import { MatchLine } from "./MatchLine";
import { pastMatches, unassistedMatches } from "./matches";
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
        {home.can.share && !gap && ownToken.get() && !borrower.get() && <CarryButton />}
      </div>
    </Page>
  );
}

type Props = Awaited<ReturnType<typeof pastMatches>> & { onDeleted(): void };

function History({ matches, onDeleted }: Props) {
  const [shown, setShown] = useKeptState("shown", PAGE_SIZE);
  const charted = chartedMatches(matches);
  return (
    <>
      <Wins matches={unassistedMatches(matches)} />
      {charted.length > 0 && <Improvement matches={charted} />}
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
    </>
  );
}

function CarryButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="phone" />
        {t("history.carry")}
      </button>
      {isOpen && (
        <PersonalLink
          title={t("history.carry")}
          help={t("history.carry_help")}
          route={HISTORY}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
