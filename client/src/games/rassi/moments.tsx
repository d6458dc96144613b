import type { MomentStyle } from "../../table/game";

/** A sauna stove, and a wisp of steam for each time that the penalty counts. */
const stove = (
  <>
    <path fill="#4a2f18" d="M0 0h120v72H0z" />
    <path stroke="#34200f" stroke-width="2" d="M0 12h120M0 28h120M0 44h120M0 60h120" />
    <g class="rises" fill="none" stroke="#fbf3df" stroke-width="3.5" stroke-linecap="round">
      {[40, 50, 60, 70].map((x) => (
        <path key={x} opacity=".85" d={`M${x} 31c-8-9 7-14 0-24`} />
      ))}
    </g>
    <path
      stroke="#8d949a"
      stroke-width="10"
      stroke-linecap="round"
      d="M39 45h0M50 41h0M61 42h0M71 45h0"
    />
    <path fill="#22252b" d="M32 46h46v26H32z" />
    <path class="glows" fill="#f08b3a" d="M45 55h20v11H45z" />
    <g class="tips">
      <path stroke="#dcb683" stroke-width="3" stroke-linecap="round" d="M88 27l18-15" />
      <path fill="#c9803f" d="M78 33l12-11c7 8-4 18-12 11z" />
    </g>
  </>
);

export const moments: Record<string, MomentStyle> = {
  redoubled: { picture: stove, sound: "steam", mark: "steam" },
};
