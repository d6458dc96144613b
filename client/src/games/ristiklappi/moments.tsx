import type { ComponentChildren } from "preact";
import type { MomentStyle } from "../../table/game";

const [SNOW, YELLOW, WOOD] = ["#eef3f4", "#e3c93f", "#6b4123"];

/** A fell under the northern lights. */
const lapland = (lights: string, travellers: ComponentChildren) => (
  <>
    <g class="glows" fill="none" stroke={lights} stroke-linecap="round">
      <path stroke-width="13" opacity=".3" d="M-5 20C25 0 45 30 75 12s40-2 50 2" />
      <path stroke-width="3" opacity=".8" d="M-5 26C25 6 45 36 75 18s40-2 50 2" />
    </g>
    <path fill="#a9c0d2" d="M0 46Q22 26 46 38T120 34v38H0z" />
    <path fill={SNOW} d="M0 54q55-16 120-4v22H0z" />
    {travellers}
  </>
);

const reindeer = (x: number) => (
  <g transform={`translate(${x} 66)`} fill="none" stroke={WOOD} stroke-linecap="round">
    <path stroke-width="10" d="M-6-14H6" />
    <path stroke-width="4.5" d="M8-16l4-7 6 2" />
    <path stroke-width="2.2" d="M-8-11l-3 11M-6-10l2 10M6-10 4 0M8-11l4 11M-10-17l-3-2" />
    <path
      stroke="#c99a63"
      stroke-width="1.6"
      d="M12-25C8-29 7-33 9-38M9-30l-5-2M8-33l5-3M13-26l6-4"
    />
  </g>
);

const FLAKES = "M12 10h0M34 22h0M52 8h0M70 26h0M90 12h0M108 24h0M22 32h0M46 34h0M104 4h0";

export const moments: Record<string, MomentStyle> = {
  piss_lappi: {
    sound: "thaw",
    mark: "snow",
    picture: lapland(
      YELLOW,
      <>
        <path class="spreads" fill={YELLOW} d="M28 64q2-6 16-5t17 4-14 6-19-5z" />
        <g class="arrives">{reindeer(74)}</g>
      </>,
    ),
  },
  kortiton_lappi: {
    sound: "blizzard",
    mark: "snow",
    picture: lapland(
      "#7f9cc4",
      <>
        <g class="arrives">
          <path fill="#a82c22" d="M26 55h3v4h19l7-4c-1 8-6 11-13 11H28z" />
          <path stroke={WOOD} d="M54 56l30-7" />
          {reindeer(76)}
        </g>
        <path class="falls" stroke={SNOW} stroke-width="2.6" stroke-linecap="round" d={FLAKES} />
      </>,
    ),
  },
  lappi: {
    sound: "lament",
    mark: "snow",
    picture: lapland("#6fdca6", <g class="arrives">{reindeer(58)}</g>),
  },
  piss_game: {
    sound: "slops",
    mark: "drop",
    picture: (
      <>
        <path fill="#fbf3df" d="M86 8a8 8 0 108 11 7 7 0 01-8-11z" />
        <path fill="#35682f" d="M0 58q60-10 120 0v14H0z" />
        <path fill="#a82c22" d="M28 22l28-5v47H28z" />
        <path stroke="#c99a63" stroke-width="3.5" d="M24 22l36-6" />
        <path fill="none" stroke="#fbf3df" stroke-width="1.5" d="M34 64V28h16v36" />
        <path fill="#f4c45c" d="M42 41c-8-6-2-10 0-6 2-4 8 0 0 6z" />
        <ellipse class="spreads" cx="88" cy="66" rx="13" ry="3.5" fill={YELLOW} />
        <g class="tips">
          <path fill="#aab4ba" d="M64 55l16-3v15l-16-3z" />
          <ellipse cx="80" cy="59.5" rx="2.5" ry="7.5" fill="#6d7780" />
        </g>
      </>
    ),
  },
};
