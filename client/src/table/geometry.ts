/** In pixels from the table's top left corner. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Where a card lies: its centre, its width, and its turn in degrees. */
export interface Pose {
  x: number;
  y: number;
  w: number;
  turn: number;
}

/** A card's height for its width. */
export const TALL = 1.4;

export const clamp = (low: number, value: number, high: number) =>
  Math.max(low, Math.min(value, high));

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const middle = ({ x, y, w, h }: Box) => ({ x: x + w / 2, y: y + h / 2 });

export const around = (x: number, y: number, w: number, h: number): Box => ({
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

export const outline = ({ x, y, w }: Pose) => around(x, y, w, w * TALL);

export const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

export const placed = ({ x, y, w, h }: Box) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${w}px`,
  height: `${h}px`,
});

/** A card put down by hand never lies quite straight. The same card always lies the same way. */
export function askew(pose: Pose, card: string, degrees: number): Pose {
  const hash = [...card].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0);
  return { ...pose, turn: pose.turn + (((hash % 7) - 3) / 3) * degrees };
}
