// The load. Its argument is JSON: `client`, `ports`, `tables`, `warmUp`, and `interval`, the
// milliseconds between one table's moves (0 for as fast as they are answered). It prints a line
// once the tables are ready. For each number that it then reads, it plays for that many seconds,
// and prints its figures so far as JSON.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const plan = JSON.parse(process.argv[2]);
const { openTable } = await import(`./${plan.client}.mjs`);
const SAMPLED = 50; // one view in so many is weighed

/** Opens a table. Gives a function that makes one move and waits until all four seats have it. */
async function seat(number) {
  let [ply, seen, mover, arrived] = [0, 0, null, null];
  let everyone = new Promise((resolve) => {
    arrived = resolve;
  });
  const send = await openTable(plan, number, (at, view) => {
    if (at !== ply) return;
    if (view.seat === view.turn) mover = view;
    if (++seen === 4) arrived();
  });
  await everyone;
  return async () => {
    everyone = new Promise((resolve) => {
      arrived = resolve;
    });
    seen = 0;
    await Promise.all([send(ply++, mover), everyone]);
    return mover;
  };
}

const tables = [];
for (let first = 0; first < plan.tables; first += 20) {
  const batch = Array.from({ length: Math.min(20, plan.tables - first) }, (_, n) => first + n);
  tables.push(...(await Promise.all(batch.map(seat))));
}
// Past the first round a view also holds the round before, as it does for most of a match.
await Promise.all(
  tables.map(async (move, number) => {
    for (let n = 0; n < plan.warmUp + (number % 52); n++) await move();
  }),
);
await sleep(1000);

const [times, views] = [[], []];
let played = 0; // ms

async function play(move, start, end) {
  // A paced move is timed from when it was due, so a stall also counts against those it delays.
  let due = start + Math.random() * plan.interval;
  while (due < end) {
    const early = due - performance.now();
    if (early > 0) await sleep(early);
    const from = early > 0 ? performance.now() : due;
    const view = await move();
    if (times.push(performance.now() - from) % SAMPLED === 0) views.push(JSON.stringify(view));
    due = plan.interval ? due + plan.interval : performance.now();
  }
}

function figures() {
  times.sort((a, b) => a - b);
  views.sort((a, b) => a.length - b.length);
  const at = (share) => times[Math.floor(share * (times.length - 1))];
  return {
    moves: times.length,
    rate: (times.length / played) * 1000,
    p50: at(0.5),
    p99: at(0.99),
    worst: at(1),
    view: views[views.length >> 1],
  };
}

console.log("ready");
for await (const seconds of createInterface(process.stdin)) {
  const start = performance.now();
  await Promise.all(tables.map((move) => play(move, start, start + seconds * 1000)));
  played += performance.now() - start;
  console.log(JSON.stringify(figures()));
}
process.exit();
