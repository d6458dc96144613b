/** A rectangle, in pixels from the table's top left corner. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Where a card lies: its centre, its width, and its angle in degrees. */
export interface Pose {
  x: number;
  y: number;
  w: number;
  angle: number;
}

/** A card's height divided by its width. */
export const CARD_RATIO = 1.4;

export const clamp = (low: number, value: number, high: number) =>
  Math.max(low, Math.min(value, high));

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const middle = ({ x, y, w, h }: Box) => ({ x: x + w / 2, y: y + h / 2 });

export const boxAround = (x: number, y: number, w: number, h: number): Box => ({
  x: x - w / 2,
  y: y - h / 2,
  w,
  h,
});

export const inset = ({ x, y, w, h }: Box, dx: number, dy: number): Box => ({
  x: x + dx,
  y: y + dy,
  w: w - 2 * dx,
  h: h - 2 * dy,
});

export const cardBox = ({ x, y, w }: Pose) => boxAround(x, y, w, w * CARD_RATIO);

export const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

export const boxStyle = ({ x, y, w, h }: Box) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${w}px`,
  height: `${h}px`,
});

/** Tilts a card by up to `degrees`, as if put down by hand. A card always gets the same tilt. */
export function tilted(pose: Pose, card: string, degrees: number): Pose {
  const hash = [...card].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0);
  return { ...pose, angle: pose.angle + (((hash % 7) - 3) / 3) * degrees };
}
