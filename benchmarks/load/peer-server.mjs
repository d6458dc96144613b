// boardgame.io's in-memory server. Its game has no rules: a move only passes the turn, and each
// seat is sent the Pakka view that is given as the argument.
import { Server } from "boardgame.io/dist/cjs/server.js";

const view = JSON.parse(process.argv[2]);

const cards = {
  name: "cards",
  disableUndo: true,
  setup: () => ({ ...structuredClone(view), turn: 0 }),
  turn: { maxMoves: 1 },
  moves: {
    play: ({ G }) => {
      G.turn = (G.turn + 1) % 4;
    },
  },
  playerView: ({ G, playerID }) => ({ ...G, seat: Number(playerID) }),
};

const { appServer } = await Server({ games: [cards], origins: [] }).run({
  port: { host: "127.0.0.1", port: 0 },
});
console.log(appServer.address().port);
