import type { ComponentChildren } from "preact";
import { Changing } from "../Changing";
import { Card } from "../cards/Card";
import { t } from "../i18n";
import { SharedText } from "../ui/SharedText";
import type { Frame, MatchState, SeatInfo, ShownView } from "../wire";
import type { GameTable, SeatNamer } from "./game";
import { MomentBanner, momentOf } from "./moments";
import { winnersLine } from "./narration";
import { Portrait } from "./Portrait";
import { recapText } from "./recap";
import { Sheet } from "./Sheet";
import { Shore } from "./Shore";
import { badge } from "./sprites";

interface Props {
  game: GameTable;
  view: ShownView;
  state: MatchState;
  name: SeatNamer;
}

/** The tricks of this round, or before its first one, of the round before. */
export const pastTricks = (view: ShownView) =>
  view.tricks.length ? view.tricks : (view.previous?.tricks ?? []);

export function LastTrick(props: Props & { behind: boolean; onClose(): void }) {
  const { game, view, name, behind, onClose } = props;
  const tricks = pastTricks(view);
  const trick = tricks.at(-1);
  const close = (
    <button type="button" class="button" onClick={onClose}>
      {t("ui.close")}
    </button>
  );
  return (
    <Sheet
      kind="last-trick"
      title={t("table.last_trick")}
      outdated={behind ? t("table.played_on") : undefined}
      actions={close}
      onClose={onClose}
      onClickAway={onClose}
    >
      <ol class="trick-cards">
        {trick &&
          game.plays(trick).map(({ seat, card }) => (
            <li key={card} class={seat === trick.winner ? "winning" : undefined}>
              <Card card={card} badge={badge(card, tricks.length - 1, view)} />
              <bdi>{name(seat)}</bdi>
            </li>
          ))}
      </ol>
      <p>{trick && t("table.took", { name: name(trick.winner) })}</p>
    </Sheet>
  );
}

interface EndProps extends Props {
  frame: Frame;
  seats: SeatInfo[];
}

function banner({ game, frame, seats, name }: EndProps, round: number) {
  const moment = momentOf(game.moments, frame.moments, round);
  return moment && <MomentBanner moment={moment} seats={seats} name={name} />;
}

interface SummaryProps extends EndProps {
  /** The table as it is now, if that is known to be a later round. */
  present?: ShownView;
  /** Whether another round has ended since. */
  behind: boolean;
  tapsBlocked: boolean;
  onClose(): void;
  /** What to offer where no round follows. */
  instead?: ComponentChildren;
  more?: (round: number) => ComponentChildren;
}

export function RoundSummary(props: SummaryProps) {
  const { game, view, state, name, present, behind, tapsBlocked, onClose, instead, more } = props;
  const round = view.turn === null ? view.round : view.round - 1;
  const decided = !!present?.winners.length;
  const now = { round: present?.round ?? round };
  const outdated = t(decided ? "table.since_over" : "table.since_round", now);
  const onward = present?.legal_moves.length ? "table.next_round_waits" : "table.next_round";
  const catchUp = decided ? "table.to_result" : "table.to_round";
  const nextButton = instead || (
    <button
      type="button"
      class="button primary"
      aria-disabled={tapsBlocked}
      onClick={() => tapsBlocked || onClose()}
    >
      <Changing text={t(behind ? catchUp : onward, now)} />
    </button>
  );
  const actions = (
    <>
      {nextButton}
      {more?.(round)}
    </>
  );
  return (
    <Sheet
      kind="summary"
      title={t("table.round", { round })}
      moment={banner(props, round)}
      outdated={behind ? outdated : undefined}
      actions={actions}
      onClose={onClose}
    >
      <section>
        <game.Summary view={view} state={state} name={name} />
      </section>
      <game.Standings view={view} state={state} name={name} />
    </Sheet>
  );
}

function verdict({ winners, seat }: ShownView, name: SeatNamer): string {
  if (!winners.length) return t("table.ended_early");
  const won = seat !== null && winners.includes(seat);
  return won ? t("table.you_win", { count: winners.length }) : winnersLine(winners, name);
}

export function MatchResult(props: EndProps & { actions: ComponentChildren }) {
  const { game, view, state, frame, name, seats, actions } = props;
  const won = view.winners.length > 0;
  const winners = seats.map(
    (occupant, seat) =>
      view.winners.includes(seat) && (
        <Portrait key={seat} occupant={occupant} name={name(seat)} seat={seat} />
      ),
  );
  const picture = won && (
    <div class="laurels">
      <Shore />
      {winners}
    </div>
  );
  return (
    <Sheet kind="result" title={verdict(view, name)} picture={picture} actions={actions}>
      <game.Standings view={view} state={state} name={name} />
      {won && (
        <section>
          {banner(props, view.round) ?? <h3>{t("table.last_round")}</h3>}
          <game.Summary view={view} state={state} name={name} />
        </section>
      )}
      {won && <SharedText title={t("recap.title")} text={recapText(game, frame, name)} />}
    </Sheet>
  );
}
