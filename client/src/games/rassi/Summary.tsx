import { Card } from "../../cards/Card";
import { t } from "../../i18n";
import { classes } from "../../table/classes";
import type { ReportProps, SeatNamer } from "../../table/game";
import { badge } from "../../table/sprites";
import type { MatchState, RassiState, ShownRassiView } from "../../wire";
import { ComebackMark, PenaltyBar } from "./Board";

export function headline(view: ShownRassiView, name: SeatNamer): string | undefined {
  if (!view.previous) return undefined;
  const { loser, penalty: count } = view.previous.result;
  return t(loser === view.seat ? "rassi.you_lose" : "rassi.loses", { name: name(loser), count });
}

export const justCameBack = (state: MatchState | RassiState) =>
  "just_came_back" in state && state.just_came_back;

export const comeback = ({ scores }: ShownRassiView, seat: number, name: SeatNamer) =>
  t("rassi.comes_back", { name: name(seat), score: scores[seat] ?? 0 });

export function Summary({ view, state, name }: ReportProps<ShownRassiView>) {
  if (!view.previous) return null;
  const { loser, card, penalty } = view.previous.result;
  const multiplier = view.previous.multipliers[loser] ?? 1;
  return (
    <>
      <p class="headline">{headline(view, name)}</p>
      <div class="reckoning">
        <Card card={card} badge={badge(card, view.rules.cards - 1, view)} />
        <div>
          <b>
            {multiplier > 1
              ? `${penalty / multiplier} × ${multiplier} = ${penalty}`
              : `+${penalty}`}
          </b>
          <p>{t(multiplier > 1 ? "rassi.why_multiplied" : "rassi.why")}</p>
          {state.out.includes(loser) && (
            <strong class="stamp">{t("table.goes_out", { name: name(loser) })}</strong>
          )}
          {justCameBack(state) && <strong class="stamp">{comeback(view, loser, name)}</strong>}
        </div>
      </div>
    </>
  );
}

function lastCard({ previous }: ShownRassiView, seat: number) {
  const trick = previous?.tricks.at(-1);
  const card = trick?.cards[trick.seats.indexOf(seat)];
  return card && <Card card={card} />;
}

/** Seats and their scores: first those still in, by points, and then whoever lasted longest. */
export function ranked({ scores, out }: MatchState) {
  const lasted = (seat: number) => (out.includes(seat) ? out.indexOf(seat) : out.length);
  return [...scores.entries()].sort(([a, x], [b, y]) => lasted(b) - lasted(a) || x - y);
}

export function Standings({ view, state, name }: ReportProps<ShownRassiView>) {
  return (
    <div class="penalty-standings">
      <h3>{t("rassi.standings", { limit: view.rules.limit })}</h3>
      <ol>
        {ranked(state).map(([seat, score]) => (
          <li
            key={seat}
            class={classes({ out: state.out.includes(seat), own: seat === view.seat })}
          >
            <span>{lastCard(view, seat)}</span>
            <bdi>
              {name(seat)}
              <ComebackMark view={view} seat={seat} />
            </bdi>
            <PenaltyBar view={view} seat={seat} />
            <small>
              {state.out.includes(seat)
                ? t("table.out")
                : !!state.points[seat] && `+${state.points[seat]}`}
            </small>
            <b>{score}</b>
            {justCameBack(state) && !!state.points[seat] && (
              <p>{t("rassi.why_back", { limit: view.rules.limit })}</p>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
