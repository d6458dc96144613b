import { hasPart } from "../api/setup";
import "./practice.css";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { hasOtherPeople, type InfoProps } from "../people/roles";
import { cameFrom, type ReplayPosition, replayRoute, reviewRoute } from "../study/links";
import { Icon } from "../ui/Icon";
import { DealAgainDialog } from "./practice";

type LinksProps = InfoProps & { round: ReplayPosition["round"]; class: string };

/** Links from a table to the review of its match and to the replay of a round. */
export function StudyLinks({ info, round, class: className }: LinksProps) {
  const seat =
    info.seat ??
    Math.max(
      0,
      info.seats.findIndex(({ name }) => name !== null),
    );
  const link = {
    class: className,
    // A new tab keeps the table open, so that the player is not marked away from a shared match.
    target: info.status === "playing" && hasOtherPeople(info) ? "_blank" : undefined,
    onClick: () => cameFrom.set({ source: info.share, table: info.id }),
  };
  return (
    <>
      {hasPart(info.game, "hints") && (
        <a {...link} href={reviewRoute(info.share, seat)}>
          <Icon name="chart" />
          {t("review.title")}
        </a>
      )}
      <a {...link} href={replayRoute(info.share, { round, stop: "0", seat })}>
        <Icon name="play" />
        {t("replay.title")}
      </a>
    </>
  );
}

/** The row of buttons under a round's summary. */
export function AfterRound({ info, round }: InfoProps & { round: number }) {
  const [confirming, setConfirming] = useState(false);
  return (
    <div class="after-round">
      <StudyLinks info={info} round={round} class="button quiet" />
      {info.offers.deal_again && (
        <button type="button" class="button quiet" onClick={() => setConfirming(true)}>
          <Icon name="undo" />
          {t("practice.again_short")}
        </button>
      )}
      {confirming && (
        <DealAgainDialog info={info} round={round} close={() => setConfirming(false)} />
      )}
    </div>
  );
}
