// One four-person Ristiklappi table, played as browsers play it: each seat on its own socket.
// With `byPost`, moves go by POST instead, as a program's do.
import { Client } from "undici";
import WebSocket from "ws";

async function post(client, path, token, body) {
  const headers = { "content-type": "application/json" };
  if (token) headers.authorization = `Bearer ${token}`;
  const reply = await client.request({ method: "POST", path, headers, body: JSON.stringify(body) });
  const text = await reply.body.text();
  if (reply.statusCode !== 200) throw new Error(`${path}: ${text}`);
  return JSON.parse(text);
}

/** Seats take the ports in turn. `onView(ply, view)` is called for each seat's each update. */
export async function openTable({ ports, byPost }, _number, onView) {
  const seats = [0, 1, 2, 3].map((seat) => {
    const place = `127.0.0.1:${ports[seat % ports.length]}`;
    return { place, client: new Client(`http://${place}`, { keepAliveTimeout: 60_000 }) };
  });
  const body = { game: "ristiklappi", name: "Host", rules: { target: 21 } };
  const { table, token } = await post(seats[0].client, "/api/tables", null, body);
  const path = `/api/tables/${table}`;
  seats[0].token = token;
  for (const seat of seats.slice(1)) {
    seat.token = (await post(seat.client, `${path}/join`, null, { name: "Guest" })).token;
  }
  await post(seats[0].client, `${path}/start`, token, {});
  for (const seat of seats) {
    seat.socket = new WebSocket(`ws://${seat.place}/api/ui/tables/${table}/socket`);
    seat.socket.on("open", () => seat.socket.send(JSON.stringify({ token: seat.token })));
    seat.socket.on("message", (data) => {
      const { frames, refusal, error } = JSON.parse(data);
      if (refusal ?? error) throw new Error(`${data}`);
      if (!frames) return seat.answered();
      for (const { ply, view } of frames) onView(ply, view);
    });
  }
  return (ply, { seat, legal_moves: moves }) => {
    const move = moves[Math.floor(Math.random() * moves.length)];
    const mover = seats[seat];
    if (byPost) return post(mover.client, `${path}/moves`, mover.token, { ply, move });
    return new Promise((resolve) => {
      mover.answered = resolve;
      mover.socket.send(JSON.stringify({ ply, move }));
    });
  };
}
