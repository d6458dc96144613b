import type { ComponentChildren } from "preact";
import type { FrameSource } from "../api/frames";
import type { Frame, TableInfo } from "../wire";
import type { GameTable } from "./game";
import type { Playback } from "./playback";

export interface Onward {
  label: string;
  go(): void;
}

/** Why the table stands still or runs without the player, and the way on. */
export interface Holdup extends Onward {
  text: string;
}

export interface TableProps {
  game: GameTable;
  info: Pick<TableInfo, "seats" | "seat" | "pace" | "paused" | "status" | "ended_early">;
  source: FrameSource;
  /** After a jump over the end of a round, show that round's summary first. */
  recap?: boolean;
  /** When the turn clock runs out, in the time of `performance.now()`. */
  deadline?: number | null;
  /** Something brief to show beside a seat, such as a chat line or a reaction. */
  bubbles?: Record<number, ComponentChildren>;
  /** A move to point at, with the words to show for it: a hint, or a lesson's advice. */
  advice?: { move: string | null; text: ComponentChildren } | null;
  /** Every seat's cards, for a replay with open hands. */
  openHands?: string[][] | null;
  /** A button beside the prompt, for when the source has ended. */
  onward?: Onward | null;
  /** Shown in place of the prompt, unless that has more to say or is out of reach. */
  holdup?: Holdup | null;
  /** Buttons for the panel that shows the match's result, or a summary at the source's end. */
  resultActions?: ComponentChildren;
  /** More buttons for the summary of a round. */
  summaryActions?: (round: number) => ComponentChildren;
  /** Called with each frame once it is on screen, which may be well after it arrived. */
  onShown?: (frame: Frame) => void;
}

export interface TableauProps extends Omit<TableProps, "source"> {
  source?: FrameSource;
  playback: Pick<Playback, "scene" | "heard" | "awaited" | "freeze" | "dismissSummary">;
  /** In place of the prompt's own words. */
  caption?: ComponentChildren;
}
