// boardgame.io's server, in production mode and without its undo stack. The argument is JSON: the
// `game` to serve, a Pakka `view` whose shape and size each seat's view copies, and a `folder` for
// its own file store, without which it keeps matches in memory.
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";
import { idle, tricks } from "./peer-games.mjs";

const { game, view, folder } = JSON.parse(process.argv[2]);
const cards = { ...{ idle, tricks }[game](view), name: "cards", disableUndo: true };
const db = folder ? new FlatFile({ dir: folder }) : undefined;
const server = Server({ games: [cards], origins: [], db });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(appServer.address().port);
