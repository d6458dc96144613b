// Two games for boardgame.io, each made around a sample of Pakka's views.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";

const turn = {
  maxMoves: 1,
  order: { first: () => 0, next: ({ G }) => G.turn },
};

/** The least that a game can be: a move passes the turn, and every seat is sent the sample. */
export const idle = (sample) => ({
  turn,
  setup: () => ({ ...structuredClone(sample), legal_moves: ["stock"], turn: 0 }),
  moves: {
    play: ({ G }) => {
      G.turn = (G.turn + 1) % 4;
    },
  },
  playerView: ({ G, playerID }) => ({ ...G, seat: Number(playerID) }),
});

const PACK = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ").flatMap((r) => [..."CDHS"].map((s) => r + s));
const rank = (card) => card.slice(0, -1);
const begin = (leader) => ({ leader, late: false, cards: [], from_stock: [], winner: leader });

function deal(random, leader) {
  const stock = random.Shuffle(PACK);
  const hands = [0, 1, 2, 3].map(() => stock.splice(0, 5));
  return { stock, hands, received: structuredClone(hands), tricks: [], trick: begin(leader) };
}

/** Ristiklappi's dealing, drawing and tricks, without its barred cards, dirt and scoring. */
export const tricks = (sample) => ({
  turn,
  setup: ({ random }) => ({ ...deal(random, 0), previous: null, turn: 0 }),
  moves: {
    play: ({ G, random }, card) => {
      const [seat, trick] = [G.turn, G.trick];
      const place = G.hands[seat].indexOf(card);
      if (place < 0) return INVALID_MOVE;
      G.hands[seat].splice(place, 1);
      for (const drawn of G.stock.splice(0, 1)) {
        G.hands[seat].push(drawn);
        G.received[seat].push(drawn);
      }
      trick.cards.push(card);
      if (rank(card) === rank(trick.cards[0])) trick.winner = seat;
      G.turn = trick.cards.length < 4 ? (seat + 1) % 4 : trick.winner;
      if (trick.cards.length < 4) return;
      G.trick = begin(G.turn);
      if (G.tricks.push(trick) < 13) return;
      G.previous = { tricks: G.tricks.slice(-1), result: sample.previous.result };
      Object.assign(G, deal(random, G.turn));
    },
  },
  playerView: ({ G, playerID }) => ({
    ...sample,
    seat: Number(playerID),
    turn: G.turn,
    hand: G.hands[playerID],
    legal_moves: G.turn === Number(playerID) ? G.hands[playerID] : [],
    received: G.received[playerID],
    hand_sizes: G.hands.map((hand) => hand.length),
    stock: G.stock.length,
    tricks: G.tricks,
    trick: G.trick,
    previous: G.previous,
  }),
});
