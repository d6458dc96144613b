import { type Rank, rankOf } from "../../cards/notation";
import type { Play, Setting } from "../../table/game";
import { askew, middle, type Pose, range, TALL } from "../../table/geometry";
import { holdsTrick, shownTrick } from "../../table/playback";
import { cardKey, LAYERS, type Sprite } from "../../table/sprites";
import { playArea } from "../../table/zones";
import type { RistiklappiTrick, RistiklappiView } from "../../wire";
import { type Team, teamOf, teams } from "./teams";

type Here = Setting<RistiklappiView>;

/** Printed on the cards. The server does the counting. */
const POINTS: Partial<Record<Rank, number>> = { A: 11, 10: 10, K: 4, Q: 3, J: 2 };

export const points = (card: string) => POINTS[rankOf(card)];

export const plays = ({ leader, cards }: RistiklappiTrick): Play[] =>
  cards.map((card, index) => ({ seat: (leader + index) % 4, card }));

/** The view that the piles show: a trick joins its pile only once it has been swept up. */
export const counted = ({ scene }: Here) => (holdsTrick(scene) ? scene.before : scene.view);

/** The near team's tricks lie opposite the stock, and the other team's in the far corner. */
export function pilePose({ scene, seating, zones }: Here, team: Team): Pose {
  const { stock } = seating;
  const area = playArea(zones);
  const w = stock.w * 0.88;
  const x = 2 * middle(area).x - stock.x;
  if (team === teams(scene.view)[0]) {
    return { x, y: stock.y + ((stock.w - w) * TALL) / 2, w, turn: 0 };
  }
  return { x, y: area.y + (w * TALL) / 2 + 4 * zones.zoom, w, turn: 0 };
}

/** The queen that made a team dirty, and the king that cleaned it, stay face up on its pile. */
function evidence(view: RistiklappiView, team: Team): string[] {
  const taken = view.tricks.filter(({ winner }) => teamOf(winner) === team);
  const find = (rank: Rank, late: boolean) =>
    taken
      .filter((trick) => trick.late === late && !(late && rankOf(trick.cards[0] ?? "") === "Q"))
      .flatMap(({ cards }) => cards.filter((card) => rankOf(card) === rank))
      .slice(0, 1);
  const { dirt } = view.piles[team];
  if (dirt === "clean") return [];
  return dirt === "dirty" ? find("Q", false) : [...find("Q", false), ...find("K", true)];
}

function pile(setting: Here, team: Team): Sprite[] {
  const view = counted(setting);
  const pose = pilePose(setting, team);
  const backs = range(Math.min(view.piles[team].tricks, 4)).map((index) => ({
    key: cardKey(view, `pile:${team}:${index}`),
    card: null,
    pose: { ...pose, turn: [-3, 6, -9, 2][index] ?? 0 },
    layer: LAYERS.stock + index,
  }));
  const faces = evidence(view, team).map((card, index) => ({
    key: cardKey(view, card),
    card,
    pose: { ...pose, x: pose.x + pose.w * (index ? 0.2 : -0.25), turn: index ? 7 : -10 },
    layer: LAYERS.held + index,
  }));
  return [...backs, ...faces];
}

function trickCards(setting: Here): Sprite[] {
  const { scene, seating } = setting;
  if (scene.phase === "summary") return [];
  const [trick] = shownTrick(scene);
  return plays(trick).map(({ seat, card }) => {
    const { spot, held } = seating.place(seat);
    return {
      key: cardKey(scene.view, card),
      card,
      pose: askew(spot, card, 3),
      layer: LAYERS.trick + (seat === trick.winner ? 1 : 0),
      badge: points(card),
      look: seat === trick.winner ? "winning" : undefined,
      from: trick.from_stock.includes(seat) ? seating.stock : held(0, 1, false),
      exit: pilePose(setting, teamOf(trick.winner)),
    };
  });
}

/** K8: everyone sees a barred card from the stock before it goes to the player's hand. */
function turnedCard({ scene, seating }: Here): Sprite[] {
  const turned = scene.events.find((event) => event.type === "turned_up");
  if (!turned) return [];
  const { spot, held } = seating.place(turned.seat);
  const { card } = turned;
  const [pose, exit] = [{ ...spot, turn: 14 }, held(0, 1, false)];
  const key = cardKey(scene.view, card);
  return [{ key, card, pose, layer: LAYERS.hand, badge: points(card), from: seating.stock, exit }];
}

export const cards = (setting: Here): Sprite[] => [
  ...pile(setting, 0),
  ...pile(setting, 1),
  ...trickCards(setting),
  ...turnedCard(setting),
];
