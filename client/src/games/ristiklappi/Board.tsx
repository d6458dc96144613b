import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import type { Layout } from "../../table/game";
import { boxStyle, cardBox, range } from "../../table/geometry";
import { Label, StockLabel } from "../../table/Label";
import { MomentMarks, pastMoments } from "../../table/moments";
import { shownTrick } from "../../table/playback";
import type { ShownRistiklappiView } from "../../wire";
import { pilePose } from "./cards";
import { moments } from "./moments";
import { type Team, teamClass, teamName, teamOf, teams } from "./teams";

type GameLayout = Layout<ShownRistiklappiView>;

const MOST_PIPS = 11;

type PointsProps = { view: ShownRistiklappiView; team: Team; children: ComponentChildren };

export function GamePoints({ view, team, children }: PointsProps) {
  const [score, { target }] = [view.scores[team] ?? 0, view.rules];
  return (
    <div class={`game-points ${teamClass(view, team)}`}>
      {children}
      <b aria-hidden="true">{score}</b>
      <span class="pips" role="img" aria-label={t("ristiklappi.game_points", { score, target })}>
        {target > MOST_PIPS
          ? `${score} / ${target}`
          : range(target).map((pip) => <i key={pip} class={pip < score ? "won" : undefined} />)}
      </span>
    </div>
  );
}

export function ScoreNote({ scene, name }: GameLayout) {
  const { view } = scene;
  const [trick, index] = shownTrick(scene);
  return (
    <div class="score-note">
      {teams(view).map((team) => (
        <GamePoints key={team} view={view} team={team}>
          {view.seat === null ? (
            <span class="pair">
              <bdi>{name(team)}</bdi> <bdi>{name(team + 2)}</bdi>
            </span>
          ) : (
            <bdi>{teamName(view, team, name)}</bdi>
          )}
          <MomentMarks
            styles={moments}
            moments={pastMoments(scene).filter(({ seats }) => seats.includes(team))}
            name={name}
          />
        </GamePoints>
      ))}
      <p class="progress">
        <b>{t("table.trick_of", { number: index + 1, count: view.trick_count })}</b>
        {view.rules.queens && (
          <span>{t(trick.late ? "ristiklappi.late" : "ristiklappi.early")}</span>
        )}
      </p>
    </div>
  );
}

function PileLabel({ layout, team }: { layout: GameLayout; team: Team }) {
  const { view } = layout.scene;
  const { points, dirt } = view.piles[team];
  const pose = pilePose(layout, team);
  return (
    <>
      <div class="hollow" style={boxStyle(cardBox(pose))} />
      <Label under={pose} class={`pile ${teamClass(view, team)} ${dirt}`}>
        <i class="team-mark" />
        <span class="unseen">{teamName(view, team, layout.name)}: </span>
        {t("ristiklappi.points_short", { points })}
        {dirt !== "clean" && <em> {t(`ristiklappi.dirt.${dirt}`)}</em>}
      </Label>
    </>
  );
}

export function ClothLabels(layout: GameLayout) {
  const { scene, seating } = layout;
  return (
    <>
      <div class="hollow" style={boxStyle(cardBox(seating.stock))} />
      <StockLabel {...layout} />
      {teams(scene.view).map((team) => (
        <PileLabel key={team} layout={layout} team={team} />
      ))}
    </>
  );
}

export function SeatDetails({ view, seat }: { view: ShownRistiklappiView; seat: number }) {
  const partner = view.seat !== null && seat === (view.seat + 2) % 4;
  return (
    <>
      <i class={`team-mark ${teamClass(view, teamOf(seat))}`} />
      {partner && <span class="chip partner">{t("ristiklappi.partner")}</span>}
    </>
  );
}
