/** Suits, each in a box of 40 by 40. */
export const SUITS: Record<string, string> = {
  C: "M20 1a9.5 9.5 0 0 0-7.5 15.3A9.5 9.5 0 1 0 18 29c0 5-2 8-5 11h14c-3-3-5-6-5-11a9.5 9.5 0 1 0 5.5-12.7A9.5 9.5 0 0 0 20 1Z",
  D: "M20 0Q27 11 36 20 27 29 20 40 13 29 4 20 13 11 20 0Z",
  H: "M20 39C15 30 1 23 1 12 1 6 5 2 11 2c4 0 8 3 9 8 1-5 5-8 9-8 6 0 10 4 10 10 0 11-14 18-19 27Z",
  S: "M20 0C15 8 2 14 2 24c0 5 4 9 9 9 3 0 6-2 7-4 0 5-2 8-5 11h14c-3-3-5-6-5-11 1 2 4 4 7 4 5 0 9-4 9-9C38 14 25 8 20 0Z",
};

/** The eight-pointed star of Karelian weaving, about the origin. */
function Star({ scale }: { scale: number }) {
  return (
    <g transform={`scale(${scale})`}>
      {[0, 90, 180, 270].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path d="M1-2.5V-16l10-10v13.5Z" />
          <path class="gold" d="M-1-2.5V-16l-10-10v13.5Z" />
        </g>
      ))}
    </g>
  );
}

const KING = (
  <>
    <path class="gold" d="M-23 12-28-14-13-2 0-21 13-2 28-14 23 12Z" />
    <path d="M-23 15h46v9h-46ZM0-6l5 7-5 7-5-7ZM0-30l4 5-4 5-4-5ZM-28-22l4 4-4 5-4-5ZM28-22l4 4-4 5-4-5Z" />
    <path class="pale" d="M0 16.5l3 3-3 3-3-3ZM-13 16.5l3 3-3 3-3-3ZM13 16.5l3 3-3 3-3-3Z" />
  </>
);

/** A tulip, as painted on a dowry chest. */
const QUEEN = (
  <>
    <path class="gold" d="M0-30C8-22 9-12 0-2-9-12-8-22 0-30Z" />
    <path d="M0 9C-15 9-14-9-21-21-9-21-2-13 0-4 2-13 9-21 21-21 14-9 15 9 0 9ZM-1.5 8h3v19h-3Z" />
    <path
      class="gold"
      d="M-3 26C-16 27-25 19-28 6-15 7-6 14-3 26ZM3 26C16 27 25 19 28 6 15 7 6 14 3 26Z"
    />
    <path class="pale" d="M0-1l3 3.5-3 3.5-3-3.5Z" />
  </>
);

/** A spruce under the moon. */
const JACK = (
  <>
    <path class="gold" d="M21-29a11 11 0 1 0 9 15 9 9 0 0 1-9-15ZM-7 17h8v10h-8Z" />
    <path d="M-3-28 9-10H4L16 4H9L23 19H-29L-15 4H-22L-10-10H-15Z" />
    <path
      class="pale"
      d="M-3-12l3 3.5-3 3.5-3-3.5ZM-3 0l3 3.5-3 3.5-3-3.5ZM-10 9l3 3.5-3 3.5-3-3.5ZM4 9l3 3.5-3 3.5-3-3.5Z"
    />
  </>
);

/** A fool's cap with bells. */
const JOKER = (
  <>
    <path d="M-17 16C-17 4-20-3-28 1-26-14-13-15-7-4-8-14-5-21 1-25 5-18 8-13 7-4 13-15 26-14 28 1 20-3 17 4 17 16Z" />
    <path
      class="gold"
      d="M-19 18h38v8h-38ZM-28 1a4 4 0 1 0 .1 0ZM28 1a4 4 0 1 0 .1 0ZM1-32a4 4 0 1 0 .1 0Z"
    />
    <path class="pale" d="M0 1l4 6-4 6-4-6Z" />
  </>
);

/** The picture of each rank that has one, centred on the origin and 60 across. */
export const EMBLEMS: Record<string, preact.JSX.Element> = {
  J: JACK,
  Q: QUEEN,
  K: KING,
  A: <Star scale={1.05} />,
  X: JOKER,
};
