// One day's deals, as this browser has played them. This is a stored format, in IndexedDB and in backups.
import { addDays, isDate } from "../dates";
import type { DailyResult } from "../wire";
import { has, isBoolean, isListOf, isMapOf, isText, isTime } from "./checks";

/** The first try at one game's deals. The decks follow from the date. */
export interface Try {
  /** In milliseconds since 1970. */
  began: number;
  /** Whether it was begun before its day was over, so that it counts for the days in a row. */
  onTime: boolean;
  /** Of every seat, with spaces between. */
  moves: string;
  finished: boolean;
}

/** What someone's link told of their result. */
export interface Friend extends Pick<DailyResult, "scores" | "grade"> {
  /** When they began the day's deals, which is the same in each link of theirs. */
  id: number;
  name: string;
}

export interface Day {
  date: string;
  /** By game. */
  tries: Record<string, Try>;
  /** What the service made of the finished tries. It may lack the latest. */
  result: DailyResult | null;
  friends: Friend[];
}

export const blankDay = (date: string): Day => ({ date, tries: {}, result: null, friends: [] });

/** By game. */
export const finishedMoves = ({ tries }: Day): Record<string, string> =>
  Object.fromEntries(
    Object.entries(tries).flatMap(([game, { finished, moves }]) =>
      finished ? [[game, moves]] : [],
    ),
  );

export const needsResult = (day: Day) =>
  Object.keys(finishedMoves(day)).some((game) => !day.result?.scores[game]);

export const ownId = ({ tries }: Day) =>
  Math.min(...Object.values(tries).map(({ began }) => began));

const isOwn = ({ tries }: Pick<Day, "tries">, { id }: Friend) =>
  Object.values(tries).some(({ began }) => began === id);

/** A friend's link takes the place of their earlier one if it has more games, or a name where that had none. */
export function withFriend(day: Day, friend: Friend): Day {
  const games = ({ scores }: Friend) => Object.keys(scores).length;
  const known = day.friends.find(({ id }) => id === friend.id);
  const addsName = friend.name !== "" && !known?.name;
  const more = games(friend) - (known ? games(known) : 0);
  if (isOwn(day, friend) || more < 0 || (more === 0 && !addsName)) return day;
  return { ...day, friends: [...day.friends.filter((each) => each !== known), friend] };
}

export const continues = (longer: string, moves: string) =>
  moves === "" || `${longer} `.startsWith(`${moves} `);

/** Of two finished tries the first counts, and any finished one comes before one that is not. */
function isPreferred(theirs: Try, ours: Try | undefined): boolean {
  if (!ours) return true;
  if (theirs.finished) return !ours.finished || theirs.began < ours.began;
  return theirs.moves !== ours.moves && continues(theirs.moves, ours.moves);
}

/** Gives `ours` itself if `theirs` adds nothing to it. */
export function mergeDays(ours: Day, theirs: Day): Day {
  const taken = Object.entries(theirs.tries).filter(([game, each]) =>
    isPreferred(each, ours.tries[game]),
  );
  let merged = ours;
  if (taken.length > 0) {
    const tries = { ...ours.tries, ...Object.fromEntries(taken) };
    const stillHolds = (day: Day) =>
      Object.keys(day.result?.scores ?? {}).every(
        (game) => day.tries[game]?.moves === tries[game]?.moves,
      );
    const known = [ours, theirs].filter((day) => day.result && stillHolds(day));
    const whole = known.find(({ result }) => !needsResult({ ...ours, tries, result }));
    const friends = ours.friends.filter((each) => !isOwn({ tries }, each));
    merged = { ...ours, tries, friends, result: (whole ?? known[0])?.result ?? null };
  }
  return theirs.friends.reduce(withFriend, merged);
}

/** The days in a row up to `date` on which at least one game's deals were played. */
export function daysInARow(days: Day[], date: string): number {
  const counts = ({ tries }: Day) =>
    Object.values(tries).some(({ finished, onTime }) => finished && onTime);
  const played = new Set(days.filter(counts).map((day) => day.date));
  let count = 0;
  while (played.has(addDays(date, -count))) count++;
  return count;
}

const areScores = isMapOf(
  (score) => Array.isArray(score) && score.length === 2 && score.every(Number.isInteger),
);
const isGrade = (grade: unknown) => grade === null || isText(grade);
const isResult = has({ scores: areScores, hard: areScores, grade: isGrade });

export const isFriend = has<Friend>({
  id: isTime,
  name: isText,
  scores: areScores,
  grade: isGrade,
});

export const isDay = has<Day>({
  date: isDate,
  tries: isMapOf(has({ began: isTime, onTime: isBoolean, moves: isText, finished: isBoolean })),
  result: (result) => result === null || isResult(result),
  friends: isListOf(isFriend),
});
