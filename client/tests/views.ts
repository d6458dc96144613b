// Views and frames as the server sends them. The cards are distinct, but no rule chose them.
// Their rules have only the options that the table reads.
import { range } from "../src/table/geometry";
import type {
  Frame,
  GameEvent,
  RassiRules,
  RistiklappiRules,
  ShownRassiView,
  ShownRistiklappiView,
  ShownView,
} from "../src/wire";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const DECK = [...RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit)), "X1", "X2"];

/** Rassi as seat 0 sees it after `played` cards. Seat 0 leads every trick, and seat 1 takes it. */
export function rassiView(
  players: number,
  played = 0,
  changes: Partial<ShownRassiView> = {},
  cards = 6,
): ShownRassiView {
  const seats = range(players);
  const full = Math.floor(played / players);
  const trick = (index: number) => {
    const laid = DECK.slice(index * players, Math.min(played, (index + 1) * players));
    const [winner, highest] = [laid.length > 1 ? 1 : 0, laid[1] ?? laid[0] ?? null];
    return { leader: 0, cards: laid, seats: seats.slice(0, laid.length), winner, highest };
  };
  const hands = seats.map((seat) => DECK.filter((_, at) => at % players === seat).slice(0, cards));
  const left = hands.map((hand) => hand.filter((card) => DECK.indexOf(card) >= played));
  return {
    game: "rassi",
    seat: 0,
    turn: played % players,
    hand: left[0] ?? [],
    legal_moves: [],
    rules: { players, limit: 50, cards } as RassiRules,
    scores: seats.map(() => 0),
    winners: [],
    previous: null,
    round: 1,
    dealer: players - 1,
    hand_sizes: left.map((hand) => hand.length),
    stock: DECK.length - cards * players,
    tricks: range(full).map(trick),
    trick: trick(full),
    playing: seats,
    question: null,
    answers: [],
    multipliers: seats.map(() => 1),
    thrown: [],
    came_back: [],
    badges: { AS: 1, X1: 1 },
    badges_from: cards - 1,
    guidance: "lead",
    stakes: [["free", 1]],
    own_question: null,
    ...changes,
  };
}

export const ristiklappiTrick = (cards: string, winner = 0, late = false) => ({
  leader: 0,
  late,
  cards: cards.split(" ").filter(Boolean),
  from_stock: [],
  winner,
});

/** Ristiklappi as seat 0 sees it just after the deal. */
export const ristiklappiView = (
  changes: Partial<ShownRistiklappiView> = {},
): ShownRistiklappiView => ({
  game: "ristiklappi",
  seat: 0,
  turn: 0,
  hand: DECK.slice(0, 6),
  legal_moves: [],
  rules: { target: 5, queens: true, blind: true } as RistiklappiRules,
  scores: [0, 0, 0, 0],
  winners: [],
  previous: null,
  round: 1,
  dealer: 3,
  hand_sizes: [6, 6, 6, 6],
  stock: 28,
  tricks: [],
  trick: ristiklappiTrick(""),
  piles: [
    { tricks: 0, points: 0, dirt: "clean" },
    { tricks: 0, points: 0, dirt: "clean" },
  ],
  turned_up: [],
  received: [],
  badges: { "10D": 10 },
  badges_from: 0,
  trick_count: 13,
  face_up: [[], []],
  explanations: null,
  ...changes,
});

export function frame(ply: number, view: ShownView, events: GameEvent[] = []): Frame {
  const state = { scores: view.scores, points: [], out: [], winners: view.winners };
  return {
    ply,
    view,
    state,
    events,
    moments: [],
    closing: null,
    barred: {},
    forced: null,
    situation: null,
    handover: null,
  };
}
