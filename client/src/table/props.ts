import type { ComponentChildren } from "preact";
import type { FrameSource } from "../api/frames";
import type { Frame, TableInfo } from "../wire";
import type { GameTable } from "./game";
import type { Playback } from "./playback";

/** A button beside the table's prompt. */
export interface PromptAction {
  label: string;
  onClick(): void;
}

/** Why the table is waiting, or going on without the player, with a button that ends that. */
export interface PromptNotice extends PromptAction {
  text: string;
}

export interface TableProps {
  game: GameTable;
  info: Pick<TableInfo, "seats" | "seat" | "pace" | "paused" | "status" | "ended_early"> & {
    gathering?: boolean;
    one_device?: boolean;
  };
  source: FrameSource;
  /** After a jump over the end of a round, show that round's summary first. */
  recap?: boolean;
  /** Close each summary after a while, as nobody may be there to do it. */
  unattended?: boolean;
  /** When the turn clock runs out, in the time of `performance.now()`. */
  deadline?: number | null;
  /** Something brief to show beside a seat, such as a chat line or a reaction. */
  bubbles?: Record<number, ComponentChildren>;
  /** A move to point at, with the words to show for it: a hint, or a lesson's advice. */
  advice?: { move: string | null; text: ComponentChildren } | null;
  /** Every seat's cards, for a replay with open hands. */
  openHands?: string[][] | null;
  /** A button beside the prompt, for when the source has ended. */
  nextAction?: PromptAction | null;
  /** Replaces the prompt, unless that asks a question, or the table is covered or paused. */
  notice?: PromptNotice | null;
  /** Buttons for the panel that shows the match's result, or a summary at the source's end. */
  resultActions?: ComponentChildren;
  /** More buttons for the summary of a round. */
  summaryActions?: (round: number) => ComponentChildren;
  /** The pixels to leave free above the table. The cloth gives them, and the hand holds still. */
  top?: number;
  /** Something that lies over the whole table, such as the notice of a pause. */
  cover?: ComponentChildren;
  /** Called with each frame once it is on screen, which may be well after it arrived. */
  onShown?: (frame: Frame) => void;
}

export interface TableViewProps extends Omit<TableProps, "source"> {
  source?: FrameSource;
  playback: Pick<
    Playback,
    "scene" | "log" | "newestQueued" | "roundsBehind" | "freeze" | "dismissSummary"
  >;
  /** Replaces the prompt's own words. */
  caption?: ComponentChildren;
}
