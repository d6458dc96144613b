import { t } from "../../i18n";
import type { SeatNamer } from "../../table/game";
import type { ShownRistiklappiView } from "../../wire";

export type Team = 0 | 1;

export const teamOf = (seat: number) => (seat % 2) as Team;

/** Both teams, with the reader's first. */
export const teams = ({ seat }: ShownRistiklappiView): [Team, Team] =>
  teamOf(seat ?? 0) ? [1, 0] : [0, 1];

export const pairName = (team: number, name: SeatNamer) => `${name(team)} & ${name(team + 2)}`;

export function teamName({ seat }: ShownRistiklappiView, team: Team, name: SeatNamer): string {
  if (seat === null) return pairName(team, name);
  return t(teamOf(seat) === team ? "ristiklappi.us" : "ristiklappi.them");
}

/** The class that gives a team its colour and its shape. */
export const teamClass = (view: ShownRistiklappiView, team: Team) =>
  team === teams(view)[0] ? "team-near" : "team-far";
