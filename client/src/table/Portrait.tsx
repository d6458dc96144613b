import type { ComponentChildren } from "preact";
import type { SeatInfo } from "../wire";

const [DARK, PALE] = ["#2a2119", "#fbf3df"];

/** The left half of a face that looks straight ahead, in a box of 40 about the origin. */
const mirrored = (half: ComponentChildren) => (
  <>
    {half}
    <g transform="scale(-1 1)">{half}</g>
  </>
);

const eye = (x: number, y: number, r = 1.5) => <circle cx={x} cy={y} r={r} fill={DARK} />;
const patch = (fill: string, d: string) => <path fill={fill} d={d} />;
const line = (stroke: string, width: number, d: string) => (
  <path fill="none" stroke={stroke} stroke-width={width} stroke-linecap="round" d={d} />
);

/** The forest's animals, by the names that the bots go by. */
const ANIMALS: Record<string, ComponentChildren> = {
  Karhu: mirrored(
    <>
      <circle cx="-9.5" cy="-9" r="4.6" fill="#6b4123" />
      <circle cx="-9.5" cy="-9" r="2.2" fill="#c99a63" />
      {patch("#7d4d29", "M.3-11C-9-11-14-4-14 3-14 11-7 15 .3 15Z")}
      {patch("#dcb683", "M.3 1C-4 1-6 5-6 8s3 5 6.3 5Z")}
      {patch(DARK, "M.3 4h-2.5Q-4 6 .3 8.5Z")}
      {eye(-5.5, -1)}
    </>,
  ),
  Ilves: mirrored(
    <>
      {line(DARK, 1.4, "M-10-12l-.5-5")}
      {patch(PALE, "M-12-1l-4 11 6-1 1 5 9.3-3Z")}
      {patch("#c98f4c", "M.3-8H-4l-6-6-3 13C-13 8-6 13 .3 13Z")}
      {patch("#7d4d29", "M-9.5-10-6.5-7-10.5-4Z")}
      {patch(PALE, "M.3 4C-7 3-7 12 .3 12Z")}
      {patch(DARK, "M.3 4H-2.5L.3 7ZM-9-1q4-1.5 6 2-4 1.5-6-2Z")}
    </>,
  ),
  Kettu: mirrored(
    <>
      {patch("#d9662b", "M.3-7H-4l-9-8-1 12-2 5L.3 15Z")}
      {patch(DARK, "M-11.5-11.5-7-7-12-4Z")}
      {patch(PALE, "M-16 2C-8 1-3 5-2 13.5-7 11-13 7-16 2Z")}
      {patch(DARK, "M.3 11H-2.5Q-3 15 .3 15.5Z")}
      {eye(-5.5, 0.5)}
    </>,
  ),
  Hirvi: mirrored(
    <>
      {patch("#f1dfb4", "M-3-5C-12-4-17-7-17-12l3 2 0-5 3 4 1-6 2 6 2-3C-6-10-5-9-2-8Z")}
      {patch("#5c3a22", "M.3-8C-5-8-6-5-6-3l-7 0q2 4 7 3l1 6C-9 12-6 17 .3 17Z")}
      {patch("#8d6540", "M.3 6C-8 6-8 17 .3 17Z")}
      {eye(-2.6, 12, 1.1)}
      <circle cx="-3.2" cy="-1" r="1.2" fill={PALE} />
    </>,
  ),
  Pöllö: mirrored(
    <>
      {patch("#80664a", "M.3-9Q-7-10-13-14l1 8C-18 4-11 16 .3 16Z")}
      <circle cx="-6" cy="0" r="6.3" fill={PALE} />
      <circle cx="-5.5" cy="0" r="3.5" fill="#eba92f" />
      {eye(-5.5, 0, 2)}
      {patch("#eba92f", "M.3 3-2.3 5.5.3 11Z")}
    </>,
  ),
  Kurki: (
    <>
      {patch("#4b5158", "M-10 17C-7 10-11 3-11-3-11-13 2-13 4-4L2 1C-3 3-2 10 0 20Z")}
      {patch(PALE, "M-3-5C-6-1-6 8-5 19l-5-2C-7 10-11 3-11-3q3-3 8-2Z")}
      {patch("#c8352a", "M-9-8C-6-12-1-11 2-8Q-4-9-9-8Z")}
      {patch("#d9a233", "M3-5 18 1 2 1Z")}
      <circle cx="-1" cy="-4" r="1.3" fill="#f4c45c" />
    </>
  ),
  Saukko: mirrored(
    <>
      <circle cx="-11.5" cy="-5" r="2.8" fill="#54382a" />
      {patch("#6a4834", "M.3-10C-9-10-13-4-13 3l3 14Q-5 20 .3 20Z")}
      {patch("#ecd9b8", "M.3 1C-4 0-6 4-12 4-10 11-7 12-7 18.5Q-3 20 .3 20Z")}
      {patch(DARK, "M.3 1H-3Q-4 4 .3 5.5Z")}
      {line(DARK, 0.7, "M0 5q-1 4-5 3M-6 5-16 3M-6 6.5-15 8")}
      {eye(-6, -2.5)}
    </>,
  ),
  Jänis: mirrored(
    <>
      {patch(PALE, "M-1.5-2C-1-10-3-18-7-18-11-16-9-7-6-1-13 6-9 16 .3 16V-3Z")}
      {patch("#dc9a8a", "M-4-4C-3.5-9-4.5-14-6.5-15-8-12-6.5-7-4-4ZM.3 8H-2.3L.3 11Z")}
      {eye(-4.5, 5)}
    </>,
  ),
  Norppa: mirrored(
    <>
      {patch("#6d7780", "M.3-12C-9-12-13-5-13 3l-1 11Q-8 20 .3 20Z")}
      {patch("#d5d9d6", "M.3 2C-9 1-9 11 .3 10Z")}
      {patch(DARK, "M.3 2H-2.5Q-3 4.5.3 6Z")}
      {line(PALE, 0.7, "M-6 5-16 4M-6 7-15 9M-7 14a1.6 1.6 0 1 0 .1 0")}
      {eye(-5.5, -2.5, 2.3)}
    </>,
  ),
};

// A colour for each seat, pale enough for a dark initial to be read on it.
const COLOURS = "#f4ead2 #8fb5c9 #a9c493 #d9a58c #c9b6d6 #b9d3c8 #e9c873 #86ab9c #bcd0e3".split(
  " ",
);

type Props = { occupant: SeatInfo; name: string; seat: number };

/** A bot's animal, or a person's initial, on a roundel in the seat's colour. */
export function Portrait({ occupant, name, seat }: Props) {
  const animal = occupant.name === null && ANIMALS[name];
  const initial = (occupant.name ?? name).match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();
  return (
    <span
      class="portrait"
      style={{ background: COLOURS[seat % COLOURS.length] }}
      data-initial={animal ? undefined : initial}
    >
      {animal && (
        <svg viewBox="-20 -20 40 40" aria-hidden="true">
          {animal}
        </svg>
      )}
    </span>
  );
}
