// One four-seat boardgame.io match, on its own socket protocol.
import { io } from "socket.io-client";

export async function openTable({ ports }, number, onView) {
  const match = `match-${number}`;
  const seats = [];
  for (const seat of ["0", "1", "2", "3"]) {
    const url = `http://127.0.0.1:${ports[0]}/cards`;
    const socket = io(url, { transports: ["websocket"], forceNew: true });
    socket.on("update", (_match, state) => onView(state._stateID, state.G));
    socket.emit("sync", match, seat, undefined, 4);
    const { state } = await new Promise((resolve) => socket.once("sync", (_, all) => resolve(all)));
    seats.push(socket);
    onView(state._stateID, state.G);
  }
  return (ply, { seat, legal_moves: moves }) => {
    const args = [moves[Math.floor(Math.random() * moves.length)]];
    const action = { type: "MAKE_MOVE", payload: { type: "play", args, playerID: `${seat}` } };
    seats[seat].emit("update", action, ply, match, `${seat}`);
  };
}
