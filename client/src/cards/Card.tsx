import "./card.css";
import { useObserved } from "../observable";
import { lettersOn } from "../preferences";
import { EMBLEMS, SUITS } from "./emblems";
import { Glyphs } from "./glyphs";
import { cardName, printed, rankOf, suitOf } from "./notation";

interface Props {
  /** Such as "10H" or "X1"; null for a card that lies face down. */
  card: string | null;
  /** A number in the corner: the card's points, or its penalty. */
  badge?: number;
  /** Hides the card from screen readers, for when something around it gives its name. */
  silent?: boolean;
}

/** One card. Its width is the CSS property `--card-width`, 54 px unless set. */
export function Card({ card, badge, silent }: Props) {
  useObserved(lettersOn);
  if (card === null) return <span class="card card-back" />;
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const emblem = EMBLEMS[rank];
  const text = printed(rank);
  // A lone 1 stands in from the edge, or it would join the number on an overlapped card.
  const indent = text === "1" ? 27 : 15;
  const pip = emblem ? "translate(66 12) scale(.6)" : "translate(41 79) scale(1.2)";
  return (
    <svg
      class={`card suit-${suit}`}
      viewBox="0 0 100 140"
      role="img"
      aria-label={cardName(card)}
      aria-hidden={silent}
    >
      <rect class="card-face" width="100" height="140" rx="9" />
      <Glyphs text={text} x={indent} y={15} scale={emblem && text.length > 1 ? 0.8 : 1} />
      <path d={SUITS[suit]} transform={pip} />
      {emblem && (
        <g transform={`translate(${badge === undefined ? 60 : 64} 104) scale(.95)`}>{emblem}</g>
      )}
      {badge !== undefined && <Badge number={badge} />}
    </svg>
  );
}

function Badge({ number }: { number: number }) {
  return (
    <g class="card-badge">
      <circle cx="20" cy="119" r="15" />
      <Glyphs text={String(number)} x={19.5} y={111} scale={0.33} centred />
    </g>
  );
}
