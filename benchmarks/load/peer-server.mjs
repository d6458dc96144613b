// boardgame.io's in-memory server, in production mode and without its undo stack. The argument is
// JSON: the `game` to serve, and a Pakka `view` whose shape and size each seat's view copies.
import { Server } from "boardgame.io/dist/cjs/server.js";
import { idle, tricks } from "./peer-games.mjs";

const { game, view } = JSON.parse(process.argv[2]);
const cards = { ...{ idle, tricks }[game](view), name: "cards", disableUndo: true };
const server = Server({ games: [cards], origins: [] });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(appServer.address().port);
