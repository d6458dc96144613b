import { t } from "../../i18n";
import type { ReportProps, SeatNamer } from "../../table/game";
import type { ShownRistiklappiView } from "../../wire";
import { GamePoints } from "./Board";
import { pairName, teamClass, teamOf, teams } from "./teams";

export const scorer = (view: ShownRistiklappiView) =>
  teams(view).find((team) => view.previous?.result.outcomes[team] === "win");

/** Without `points`, it does not say how many a graded round gave. */
export function headline(view: ShownRistiklappiView, name: SeatNamer, points?: number[]): string {
  const team = scorer(view);
  if (team === undefined) return t("ristiklappi.nobody_scores");
  const params = { names: pairName(team, name), count: points?.[team] ?? 1 };
  if (view.rules.graded && !points) return t("ristiklappi.pair_wins", params);
  if (view.seat === null) return t("ristiklappi.pair_scores", params);
  return t(team === teamOf(view.seat) ? "ristiklappi.we_score" : "ristiklappi.they_score", params);
}

export function Summary({ view, state, name }: ReportProps<ShownRistiklappiView>) {
  if (!view.previous) return null;
  const { result } = view.previous;
  return (
    <>
      <p class="headline">{headline(view, name, state.points)}</p>
      <div class="outcomes">
        {teams(view).map((team) => (
          <div key={team} class={`${teamClass(view, team)} ${result.outcomes[team]}`}>
            <bdi>{pairName(team, name)}</bdi>
            <b>{result.points[team]}</b>
            <small>{t("ristiklappi.card_points", { count: result.points[team] })}</small>
            <strong class="stamp">{t(`outcome.${result.outcomes[team]}`)}</strong>
            <p>{view.explanations && t(`ristiklappi.why.${view.explanations[team]}`)}</p>
          </div>
        ))}
      </div>
    </>
  );
}

export function Standings({ view, name }: ReportProps<ShownRistiklappiView>) {
  return (
    <div class="team-standings">
      <h3>{t("ristiklappi.race", { target: view.rules.target })}</h3>
      {teams(view).map((team) => (
        <GamePoints key={team} view={view} team={team}>
          <bdi>{pairName(team, name)}</bdi>
        </GamePoints>
      ))}
    </div>
  );
}
