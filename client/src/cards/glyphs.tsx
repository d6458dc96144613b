/** Each glyph is one pen stroke, 48 high, with its width. Paths look the same on every device. */
const GLYPHS: Record<string, [path: string, width: number]> = {
  0: ["M13 0C4 0 1 11 1 24s3 24 12 24 12-11 12-24S22 0 13 0Z", 26],
  1: ["M0 8 10 0V48", 12],
  2: ["M2 10C4 3 9 0 16 0c8 0 13 5 13 12 0 13-27 21-27 36H31", 32],
  3: [
    "M3 6C6 2 10 0 16 0c7 0 12 4 12 11s-6 11-14 11c10 0 16 5 16 13S24 48 16 48C9 48 5 46 2 41",
    32,
  ],
  4: ["M25 48V0L1 34H34", 34],
  5: ["M28 0H6L4 22c3-2 7-3 12-3 8 0 14 5 14 14S24 48 15 48C9 48 5 46 2 42", 32],
  6: [
    "M26 2C23 1 21 0 18 0 7 0 2 11 2 27c0 14 5 21 14 21 8 0 14-6 14-15S24 19 17 19 3 24 2 31",
    32,
  ],
  7: ["M2 0H30C21 13 14 29 13 48", 32],
  8: [
    "M16 22C9 22 4 18 4 11S9 0 16 0s12 4 12 11-5 11-12 11S2 27 2 35s6 13 14 13 14-5 14-13-7-13-14-13Z",
    32,
  ],
  9: ["M6 46c3 1 5 2 8 2 11 0 16-11 16-27C30 7 25 0 16 0 8 0 2 6 2 15s6 14 13 14 14-5 15-12", 32],
  J: ["M13 0H26V35c0 9-5 13-12 13S2 44 2 37", 28],
  Q: ["M19 0C7 0 1 10 1 24s6 24 18 24 18-10 18-24S31 0 19 0ZM22 34 38 52", 38],
  K: ["M3 0V48M32 0 4 29M15 19 34 48", 35],
  A: ["M1 48 19 0 37 48M7 34H31", 38],
  X: ["M20 0V48M0 12 40 36M40 12 0 36", 40],
};
const GAP = 13;

interface Props {
  text: string;
  x: number;
  y: number;
  scale: number;
  centred?: boolean;
}

/** A rank or a number, drawn with the pen of the enclosing element's `stroke`. */
export function Glyphs({ text, x, y, scale, centred }: Props) {
  let end = 0;
  const paths = [...text].map((letter) => {
    const [path, width] = GLYPHS[letter] ?? ["", 0];
    const start = end;
    end += width + GAP;
    return <path key={start} d={path} transform={`translate(${start})`} />;
  });
  const left = centred ? x - ((end - GAP) * scale) / 2 : x;
  return (
    <g class="glyphs" transform={`translate(${left} ${y}) scale(${scale})`}>
      {paths}
    </g>
  );
}
