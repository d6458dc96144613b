import { soundOn } from "./preferences";

let context: AudioContext | undefined;

// Browsers let a page make sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!soundOn.get() || typeof AudioContext === "undefined") return;
    context ??= new AudioContext();
    resume();
  });
}

// iOS interrupts the sound when the screen locks, and does not resume it by itself.
addEventListener("visibilitychange", () => document.hidden || resume(), true);

function resume() {
  if (context?.state !== "running") context?.resume().catch(() => {});
}

function audio(): AudioContext | undefined {
  return soundOn.get() && context?.state === "running" ? context : undefined;
}

/** Sends `source` through a filter and a fading envelope. Times are in seconds from now. */
function playSource(
  source: AudioScheduledSourceNode,
  filter: BiquadFilterOptions,
  [delay, attack, length]: [number, number, number],
  volume: number,
) {
  const { context } = source;
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  source.connect(new BiquadFilterNode(context, filter)).connect(envelope);
  envelope.connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** A short burst of filtered noise, which sounds like a card on cloth. */
function rustle(frequency: number, times: [number, number, number], volume: number) {
  const context = audio();
  if (!context) return;
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * times[2]), sampleRate });
  const noise = buffer.getChannelData(0).map(() => Math.random() * 2 - 1);
  buffer.copyToChannel(noise, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  playSource(source, { type: "bandpass", frequency, Q: 0.7 }, times, volume);
}

/** Plucked strings of a kantele, in semitones above D4. */
function pluck(notes: number[], gap: number) {
  const context = audio();
  if (!context) return;
  notes.forEach((note, index) => {
    const frequency = 293.66 * 2 ** (note / 12);
    const source = new OscillatorNode(context, { type: "triangle", frequency });
    playSource(
      source,
      { type: "lowpass", frequency: frequency * 4 },
      [index * gap, 0.005, 1.1],
      0.13,
    );
  });
}

const wind = () => rustle(520, [0, 0.7, 2.2], 0.3);

/** Drops that fall into a bucket. */
function drip(count: number, delay: number) {
  const context = audio();
  if (!context) return;
  for (let drop = 0; drop < count; drop++) {
    const start = delay + drop * 0.19;
    const source = new OscillatorNode(context, { frequency: 620 - 45 * drop });
    source.frequency.setTargetAtTime(1500, context.currentTime + start, 0.08);
    playSource(source, { type: "lowpass", frequency: 2400 }, [start, 0.004, 0.14], 0.2);
  }
}

export const sounds = {
  card: () => rustle(1500, [0, 0.004, 0.09], 0.5),
  sweep: () => rustle(900, [0, 0.09, 0.32], 0.22),
  deal() {
    for (let card = 0; card < 9; card++) rustle(2400, [card * 0.075, 0.006, 0.06], 0.25);
  },
  knock() {
    for (const delay of [0, 0.11]) rustle(240, [delay, 0.002, 0.08], 0.9);
  },
  good: () => pluck([7, 12, 16], 0.09),
  bad: () => pluck([3, 2, 0], 0.14),
  victory: () => pluck([0, 4, 7, 12, 7, 12, 16, 19], 0.12),
  defeat: () => pluck([7, 5, 3, 2, 0, -5, 0], 0.17),
  lament: () => pluck([12, 10, 7, 3, 0, -5], 0.21),
  blizzard() {
    wind();
    pluck([0, -6, -12], 0.5);
  },
  thaw() {
    pluck([7, 6, 5], 0.2);
    drip(5, 0.6);
  },
  slops: () => drip(3, 0),
  steam() {
    for (let ladle = 0; ladle < 4; ladle++) rustle(5200, [ladle * 0.3, 0.04, 0.8], 0.25);
  },
};

export type Sound = keyof typeof sounds;

export const turnChime = () => pluck([12, 19], 0.11);
