// Lays out a view as the stage does, and measures the result.
import { getGame } from "../src/games";
import type { Layout } from "../src/table/game";
import { type Box, boxAround, CARD_RATIO, overlap, type Pose } from "../src/table/geometry";
import { type HandState, placeCards } from "../src/table/placeCards";
import type { Scene } from "../src/table/playback";
import { type Viewport, zones } from "../src/table/zones";
import type { ShownView } from "../src/wire";
import { frame } from "./views";

const BAR_HEIGHT = 44;

/** The room that a screen leaves for the table. */
export const screen = (width: number, height: number, text = 1) => ({
  name: `${width}x${height}${text === 1 ? "" : ` with ${100 * text}% text`}`,
  width,
  height: height - BAR_HEIGHT,
  text,
});

export const PHONE = screen(320, 568);
export const DESKTOP = screen(1280, 800);
export const SCREENS = [PHONE, screen(360, 640), screen(640, 360), screen(768, 1024), DESKTOP];
export const PLAYER_COUNTS = [2, 3, 4, 5, 6, 7, 8, 9];

const IDLE: HandState = { selected: null, hovered: null, pending: null, advised: null, barred: [] };

interface Options extends Partial<Pick<Scene, "phase" | "events" | "before">> {
  hand?: Partial<HandState>;
  openHands?: string[][];
}

export function layOut(view: ShownView, viewport: Viewport = PHONE, options: Options = {}) {
  const { phase = "open", events = [], before = view, hand, openHands } = options;
  const game = getGame(view.game);
  const scene = { phase, frame: frame(1, view, events), view, before, events, still: false };
  const needs = { hand: view.seat !== null, cloth: game.clothHeight(view), advice: 0 };
  const parts = zones(viewport, needs);
  const seating = game.seating(scene, parts, !!openHands);
  const layout: Layout = { scene, zones: parts, seating, name: String };
  const sprites = placeCards(game, layout, { ...IDLE, ...hand }, openHands);
  return {
    ...layout,
    sprites,
    surface: { x: 0, y: 0, w: viewport.width, h: parts.height },
    plates: view.scores.map((_, seat) => seating.place(seat).plate),
    spriteOf(card: string | undefined) {
      const sprite = sprites.find((each) => each.card === card);
      if (!sprite) throw new Error(`${card} is not on the table`);
      return sprite;
    },
  };
}

/** The smallest upright box that holds a card at its angle. */
export function bounds({ x, y, w, angle }: Pose): Box {
  const radians = (Math.abs(angle) * Math.PI) / 180;
  const [cos, sin, h] = [Math.cos(radians), Math.sin(radians), w * CARD_RATIO];
  return boxAround(x, y, w * cos + h * sin, w * sin + h * cos);
}

const ROUNDING = 0.01; // px

/** Those of `boxes` that reach out of `outer`. */
export const outside = (outer: Box, boxes: Box[]) =>
  boxes.filter(
    ({ x, y, w, h }) =>
      !(Math.min(x - outer.x, y - outer.y) > -ROUNDING) ||
      Math.max(x + w - outer.x - outer.w, y + h - outer.y - outer.h) > ROUNDING,
  );

const shrunk = ({ x, y, w, h }: Box) => ({ x, y, w: w - ROUNDING, h: h - ROUNDING });

/** The indexes of each pair of different boxes that overlap, one from each list. */
export const collisions = (boxes: Box[], others = boxes) =>
  boxes.flatMap((box, a) =>
    others.flatMap((other, b) =>
      box !== other && overlap(shrunk(box), shrunk(other)) ? [[a, b]] : [],
    ),
  );
