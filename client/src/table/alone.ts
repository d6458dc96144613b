import { nameWithBots } from "../names";
import type { ShownView } from "../wire";
import type { TableProps } from "./props";

/** The seats and settings of a table that no backend keeps: the reader, and bots of one level. */
export function aloneWithBots({ seat, scores }: ShownView, level: string): TableProps["info"] {
  const seats = scores.map((_, each) => ({
    ...(each === seat ? { name: nameWithBots(), bot: null } : { name: null, bot: level }),
    member: null,
    arrival: null,
    present: true,
    wins: 0,
  }));
  return { seat, seats, status: "playing", pace: "normal", paused: false, ended_early: false };
}
