import { t } from "../../i18n";
import type { Names, Setting } from "../../table/game";
import { outline, placed, range } from "../../table/geometry";
import { Label, StockLabel } from "../../table/Label";
import { shownTrick } from "../../table/playback";
import type { RistiklappiView } from "../../wire";
import { counted, pilePose } from "./cards";
import { type Team, teamClass, teamName, teamOf, teams } from "./teams";

type Here = Setting<RistiklappiView>;

const TRICKS = 13;
const MOST_PIPS = 11;

export function GamePoints({
  view,
  team,
  label,
}: {
  view: RistiklappiView;
  team: Team;
  label: string;
}) {
  const [score, { target }] = [view.scores[team] ?? 0, view.rules];
  return (
    <div class={`game-points ${teamClass(view, team)}`}>
      <bdi>{label}</bdi>
      <b aria-hidden="true">{score}</b>
      <span class="pips" role="img" aria-label={t("ristiklappi.game_points", { score, target })}>
        {target > MOST_PIPS
          ? `${score} / ${target}`
          : range(target).map((pip) => <i key={pip} class={pip < score ? "won" : undefined} />)}
      </span>
    </div>
  );
}

export function Head({ scene, name }: Here) {
  const { view } = scene;
  const [trick, index] = shownTrick(scene);
  return (
    <div class="score-note">
      {teams(view).map((team) => (
        <GamePoints key={team} view={view} team={team} label={teamName(view, team, name)} />
      ))}
      <p class="progress">
        <b>{t("table.trick_of", { number: index + 1, count: TRICKS })}</b>
        <span>{t(trick.late ? "ristiklappi.late" : "ristiklappi.early")}</span>
      </p>
    </div>
  );
}

function PileLabel({ setting, team, name }: { setting: Here; team: Team; name: Names }) {
  const view = counted(setting);
  const { points, dirt } = view.piles[team];
  const pose = pilePose(setting, team);
  return (
    <>
      <div class="hollow" style={placed(outline(pose))} />
      <Label under={pose} class={`pile ${teamClass(view, team)} ${dirt}`}>
        <i class="team-mark" />
        <span class="unseen">{teamName(view, team, name)}: </span>
        {t("ristiklappi.points_short", { points })}
        {dirt !== "clean" && <em> {t(`ristiklappi.dirt.${dirt}`)}</em>}
      </Label>
    </>
  );
}

export function Marks(setting: Here) {
  const { scene, seating, name } = setting;
  return (
    <>
      <div class="hollow" style={placed(outline(seating.stock))} />
      <StockLabel {...setting} />
      {teams(scene.view).map((team) => (
        <PileLabel key={team} setting={setting} team={team} name={name} />
      ))}
    </>
  );
}

export function SeatFacts({ view, seat }: { view: RistiklappiView; seat: number }) {
  const partner = view.seat !== null && seat === (view.seat + 2) % 4;
  return (
    <>
      <i class={`team-mark ${teamClass(view, teamOf(seat))}`} />
      {partner && <span class="chip partner">{t("ristiklappi.partner")}</span>}
    </>
  );
}
