import { type Box, CARD_RATIO, clamp, inset, type Pose, range } from "./geometry";

export interface Viewport {
  width: number;
  height: number;
  /** The reader's text size, as a multiple of 16 px. */
  text: number;
}

/** What the viewport must have room for. */
interface Needs {
  hand: boolean;
  /** The least height of the cloth, at normal text size. */
  cloth: number;
  /** The height of the advice note, or 0. */
  advice: number;
  /** The height that notices take from the top. The hand's size and place do not depend on it. */
  top?: number;
}

/** The parts of the table. `tall` stacks them, `split` has two columns, `wide` is a desktop's. */
export interface Zones {
  shape: "tall" | "split" | "wide";
  /** How much larger than on a phone things are drawn. */
  zoom: number;
  /** The scale of labels. They follow the reader's text size as far as the width allows. */
  unit: number;
  /** The scale of sentences, which always follow it. */
  reading: number;
  /** Whether the labels are so large that there is no room for ornament. */
  cramped: boolean;
  /** It exceeds the viewport's height when large text needs that. The table then scrolls. */
  height: number;
  head: Box;
  cloth: Box;
  advice: Box;
  prompt: Box;
  hand: Box;
}

const BORDER_HEIGHT = 9;
const TOUCH_TARGET = 44;
const PROMPT_HEIGHT = 54;
/** The least width of a column, in pixels of normal text. */
const NARROWEST = 240;

export function zones(viewport: Viewport, needs: Needs): Zones {
  const { width, height, text } = viewport;
  if (width >= 1000 * text && height >= 540 * text) return wide(viewport, needs);
  if (width >= 540 && width > 1.2 * height && height < 540 * text)
    return splitViewport(viewport, needs);
  return tall(viewport, needs);
}

/** The cloth within its woven borders. */
export const playArea = ({ cloth, zoom, shape }: Zones) =>
  inset(cloth, 5 * zoom, (BORDER_HEIGHT + (shape === "wide" ? 7 : 2)) * zoom);

function tall({ width: w, height: visible, text }: Viewport, needs: Needs): Zones {
  const zoom = clamp(1, Math.min(w / 380, visible / 680), 1.35);
  const reading = zoom + text - 1;
  const unit = Math.min(reading, w / NARROWEST);
  const cramped = w < 300 * unit;
  // Larger text takes more lines as well as taller ones.
  const head = (cramped ? 64 : 46) * unit;
  const prompt = PROMPT_HEIGHT * reading * (cramped ? text * 0.85 : 1);
  const hand = needs.hand ? clamp(88, Math.min(w / 3.4, visible * 0.17), 170) : 6;
  const least = head + needs.cloth * unit + needs.advice + prompt + hand;
  const height = Math.max(visible - (needs.top ?? 0), least);
  const top = height - hand - prompt;
  const column = { x: Math.max(0, w / 2 - 300 * unit), w: Math.min(w, 600 * unit) };
  return {
    shape: "tall",
    zoom,
    unit,
    reading,
    cramped,
    height,
    head: { ...column, y: 0, h: head },
    cloth: { x: 0, y: head, w, h: top - needs.advice - head },
    advice: { ...column, y: top - needs.advice, h: needs.advice },
    prompt: { ...column, y: top, h: prompt },
    hand: { ...column, y: height - hand, h: hand },
  };
}

function splitViewport({ width, height: visible, text }: Viewport, needs: Needs): Zones {
  const side = clamp(6 * TOUCH_TARGET + 8, width * 0.495, 400 * text);
  const column = { x: width - side, w: side };
  const hand = needs.hand ? Math.min(side / 3.4, visible * 0.3) : 6;
  const unit = Math.min(text, side / NARROWEST);
  const cramped = side < 270 * unit;
  const prompt = PROMPT_HEIGHT * text * (cramped ? text * 0.85 : 1.3);
  // Advice takes its room from the head, which then scrolls.
  const head = Math.max(110 * unit, needs.advice + TOUCH_TARGET);
  const height = Math.max(visible - (needs.top ?? 0), needs.cloth * unit, head + prompt + hand);
  const top = height - hand - prompt;
  return {
    shape: "split",
    zoom: 1,
    unit,
    reading: text,
    cramped,
    height,
    head: { ...column, y: 0, h: top - needs.advice },
    cloth: { x: 0, y: 0, w: column.x, h: height },
    advice: { ...column, y: top - needs.advice, h: needs.advice },
    prompt: { ...column, y: top, h: prompt },
    hand: { ...column, y: height - hand, h: hand },
  };
}

function wide({ width, height: visible, text }: Viewport, needs: Needs): Zones {
  const zoom = clamp(0.9, Math.min(width / 1120, visible / 680), 2);
  const reading = zoom * text;
  const w = Math.min(width - 56 * zoom, 1100 * reading);
  const x = (width - w) / 2;
  const [margin, prompt] = [14 * zoom, PROMPT_HEIGHT * reading];
  const near = prompt + 140 * zoom;
  // Labels grow with the text for as long as the cloth and the notes beside the hand have room.
  const room = Math.min((w - 580 * zoom) / 500, near / 194, (visible - near - margin) / 380);
  const unit = Math.min(reading, Math.max(zoom, room));
  // Without a hand between them, the notes have room for the players' names.
  const side = Math.max(250 * unit, needs.hand ? 0 : w / 3);
  const height = Math.max(visible - (needs.top ?? 0), margin + needs.cloth * unit + near);
  const top = height - near;
  const column = { x: x + side, w: w - 2 * side };
  const note = { y: top + margin, w: side - margin, h: near - 2 * margin };
  return {
    shape: "wide",
    zoom,
    unit,
    reading,
    cramped: false,
    height,
    head: { ...note, x },
    cloth: { x, y: margin, w, h: top - margin },
    advice: {
      ...note,
      x: x + w - note.w,
      y: Math.min(note.y, height - margin - needs.advice),
    },
    prompt: { ...column, y: top, h: prompt },
    hand: { ...column, y: top + prompt, h: near - prompt },
  };
}

/** Each card of the hand, and the part of the zone that answers to a touch for it. */
export function handSlots({ hand, zoom, shape }: Zones, count: number) {
  const step = Math.min(
    (hand.w - (count > 6 ? 8 : 20)) / Math.max(count, 5),
    (hand.h - 22 * zoom) / CARD_RATIO + 5,
  );
  const w = Math.min((hand.h - 22 * zoom) / CARD_RATIO, count > 6 ? step - 1 : step * 1.06);
  const bend = shape === "wide" ? 1.5 : 1.2;
  return range(count).map((index) => {
    const offset = index - (count - 1) / 2;
    const x = hand.x + hand.w / 2 + offset * step;
    const y = hand.y + hand.h / 2 - 3 * zoom + (offset ** 2 * bend * step) / 115;
    const pose: Pose = { x, y, w, angle: offset * bend };
    const target: Box = { x: x - step / 2, y: hand.y, w: step, h: hand.h - 5 };
    return { pose, target };
  });
}
