import "./practice.css";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { type AtTable, hasCompany } from "../people/roles";
import { cameFrom, type Place, replayRoute, reviewRoute } from "../study/links";
import { Icon } from "../ui/Icon";
import { DealAgainDialog, mayPractise } from "./practice";

type LinksProps = AtTable & { round: Place["round"]; class: string };

/** From a table to the review of its match, and the replay of a round. */
export function StudyLinks({ info, round, class: look }: LinksProps) {
  const seat = info.seat ?? 0;
  const link = {
    class: look,
    // Whoever leaves a match that others are playing is soon marked away.
    target: info.status === "playing" && hasCompany(info) ? "_blank" : undefined,
    onClick: () => cameFrom.set({ source: info.share, table: info.id }),
  };
  return (
    <>
      <a {...link} href={reviewRoute(info.share, seat)}>
        <Icon name="chart" />
        {t("review.title")}
      </a>
      <a {...link} href={replayRoute(info.share, { round, stop: "0", seat })}>
        <Icon name="play" />
        {t("replay.title")}
      </a>
    </>
  );
}

/** Under a round's summary. */
export function AfterRound({ info, round }: AtTable & { round: number }) {
  const [asking, ask] = useState(false);
  return (
    <div class="after-round">
      <StudyLinks info={info} round={round} class="button quiet" />
      {mayPractise(info) && (
        <button type="button" class="button quiet" onClick={() => ask(true)}>
          <Icon name="undo" />
          {t("practice.again_short")}
        </button>
      )}
      {asking && <DealAgainDialog info={info} round={round} close={() => ask(false)} />}
    </div>
  );
}
