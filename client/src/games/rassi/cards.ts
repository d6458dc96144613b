import type { Layout, Play } from "../../table/game";
import { type Box, CARD_RATIO, type Pose, tilted } from "../../table/geometry";
import { shownTrick } from "../../table/playback";
import { badge, cardKey, LAYERS, type Sprite } from "../../table/sprites";
import type { RassiTrick, ShownRassiView } from "../../wire";
import { column } from "./rows";

export const plays = ({ seats, cards }: RassiTrick): Play[] =>
  cards.map((card, index) => ({ seat: seats[index] ?? 0, card }));

/** One of the earlier cards that gather in front of a player in a ring. A narrow tray has two lines. */
function inTray({ x, y, w: width, h: height }: Box, index: number, tricks: number): Pose {
  const [across, down] = width < height * 1.6 ? [3, 2] : [tricks - 1, 1];
  const w = Math.min(height / down / CARD_RATIO - 1, width / (across * 0.8));
  const step = Math.min(w + 2, (width - w) / (across - 1));
  return {
    x: x + w / 2 + (index % across) * step,
    y: y + (Math.floor(index / across) + 0.5) * (w * CARD_RATIO + 2),
    w,
    angle: 0,
  };
}

/** R8: played cards stay face up in front of their players. */
export function cards({ scene, seating }: Layout<ShownRassiView>): Sprite[] {
  const { view } = scene;
  const [open, number] = shownTrick(scene);
  const ring = seating.kind === "ring";
  return [...view.tricks.slice(0, number), open].flatMap((trick, index) =>
    plays(trick).map(({ seat, card }): Sprite => {
      const { spot, tray, handCard } = seating.place(seat);
      const common = { key: cardKey(view, card), card, badge: badge(card, index, view) };
      if (index < number) {
        const pose = (ring ? inTray : column)(tray, index, view.rules.cards);
        return { ...common, pose, layer: LAYERS.table + index, look: "past" };
      }
      return {
        ...common,
        pose: ring ? tilted(spot, card, 3) : spot,
        layer: LAYERS.trick + (seat === trick.winner ? 1 : 0),
        look: seat === trick.winner ? "winning" : undefined,
        from: handCard(0, 1, false),
      };
    }),
  );
}
