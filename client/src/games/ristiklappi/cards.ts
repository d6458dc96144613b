import type { Layout, Play } from "../../table/game";
import { CARD_RATIO, middle, type Pose, range, tilted } from "../../table/geometry";
import { holdsTrick, shownTrick } from "../../table/playback";
import { cardKey, LAYERS, type Sprite } from "../../table/sprites";
import { playArea } from "../../table/zones";
import type { RistiklappiTrick, ShownRistiklappiView } from "../../wire";
import { type Team, teamOf, teams } from "./teams";

type GameLayout = Layout<ShownRistiklappiView>;

export const plays = ({ leader, cards }: RistiklappiTrick): Play[] =>
  cards.map((card, index) => ({ seat: (leader + index) % 4, card }));

/** The view that the piles' cards show: a trick joins its pile only once it has been swept up. */
const pileView = ({ scene }: GameLayout) => (holdsTrick(scene) ? scene.before : scene.view);

/** The near team's tricks lie opposite the stock, and the other team's in the far corner. */
export function pilePose({ scene, seating, zones }: GameLayout, team: Team): Pose {
  const { stock } = seating;
  const area = playArea(zones);
  const w = stock.w * 0.88;
  const x = 2 * middle(area).x - stock.x;
  if (team === teams(scene.view)[0]) {
    return { x, y: stock.y + ((stock.w - w) * CARD_RATIO) / 2, w, angle: 0 };
  }
  return { x, y: area.y + (w * CARD_RATIO) / 2 + 4 * zones.zoom, w, angle: 0 };
}

function pile(layout: GameLayout, team: Team): Sprite[] {
  const view = pileView(layout);
  const pose = pilePose(layout, team);
  const backs = range(Math.min(view.piles[team].tricks, 4)).map((index) => ({
    key: cardKey(view, `pile:${team}:${index}`),
    card: null,
    pose: { ...pose, angle: [-3, 6, -9, 2][index] ?? 0 },
    layer: LAYERS.stock + index,
  }));
  const faces = view.face_up[team].map((card, index) => ({
    key: cardKey(view, card),
    card,
    pose: { ...pose, x: pose.x + pose.w * (index ? 0.2 : -0.25), angle: index ? 7 : -10 },
    layer: LAYERS.otherHands + index,
  }));
  return [...backs, ...faces];
}

function trickCards(layout: GameLayout): Sprite[] {
  const { scene, seating } = layout;
  if (scene.phase === "summary") return [];
  const [trick] = shownTrick(scene);
  return plays(trick).map(({ seat, card }) => {
    const { spot, handCard } = seating.place(seat);
    return {
      key: cardKey(scene.view, card),
      card,
      pose: tilted(spot, card, 3),
      layer: LAYERS.trick + (seat === trick.winner ? 1 : 0),
      badge: scene.view.badges[card],
      look: seat === trick.winner ? "winning" : undefined,
      from: trick.from_stock.includes(seat) ? seating.stock : handCard(0, 1, false),
      exit: pilePose(layout, teamOf(trick.winner)),
    };
  });
}

/** K8: everyone sees a barred card from the stock before it goes to the player's hand. */
function turnedCard({ scene, seating }: GameLayout): Sprite[] {
  const turned = scene.events.find((event) => event.type === "turned_up");
  if (!turned) return [];
  const { spot, handCard } = seating.place(turned.seat);
  const { card } = turned;
  const [pose, exit] = [{ ...spot, angle: 14 }, handCard(0, 1, false)];
  const key = cardKey(scene.view, card);
  return [
    {
      key,
      card,
      pose,
      layer: LAYERS.ownHand,
      badge: scene.view.badges[card],
      from: seating.stock,
      exit,
    },
  ];
}

export const cards = (layout: GameLayout): Sprite[] => [
  ...pile(layout, 0),
  ...pile(layout, 1),
  ...trickCards(layout),
  ...turnedCard(layout),
];
