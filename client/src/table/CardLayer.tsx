import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "../cards/Card";
import { classes } from "./classes";
import type { Pose } from "./geometry";
import type { Sprite } from "./sprites";

/** Cards are drawn at this width, then scaled. */
const WIDTH = 100;
const FLIGHT = 380; // ms

interface Props {
  sprites: Sprite[];
  /** Scales the time of every motion; 0 for none. */
  slowness: number;
}

type Shown = Sprite & { leaving?: boolean };

const transform = ({ x, y, w, angle }: Pose) =>
  `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${w / WIDTH})`;

/** All the cards, as flat siblings. Screen readers skip them, and read the seats and buttons. */
export function CardLayer({ sprites, slowness }: Props) {
  const shown = useRef<Shown[]>([]);
  const [, redraw] = useState({});
  const listed = new Set(sprites.map(({ key }) => key));
  const leaving = shown.current.flatMap(({ exit, ...sprite }) =>
    exit && slowness && !listed.has(sprite.key)
      ? [{ ...sprite, exit, pose: exit, look: undefined, leaving: true }]
      : [],
  );
  // A node that moves among its siblings loses its transition, so their order never changes.
  shown.current = [...sprites, ...leaving].sort((a, b) => (a.key < b.key ? -1 : 1));

  useEffect(() => {
    if (!leaving.length) return;
    const forget = () => {
      shown.current = shown.current.filter((sprite) => !sprite.leaving);
      redraw({});
    };
    const timer = setTimeout(forget, 1.5 * FLIGHT * slowness);
    return () => clearTimeout(timer);
  }, [leaving.map(({ key }) => key).join()]);

  return (
    <div class="sprites" aria-hidden="true" style={{ "--flight": `${FLIGHT * slowness}ms` }}>
      {shown.current.map((sprite) => (
        <AnimatedCard key={sprite.key} sprite={sprite} slowness={slowness} />
      ))}
    </div>
  );
}

function AnimatedCard({ sprite, slowness }: { sprite: Shown; slowness: number }) {
  const element = useRef<HTMLDivElement>(null);
  const { card, pose, from, delay = 0, look, leaving } = sprite;

  useLayoutEffect(() => {
    const node = element.current;
    if (!from || !slowness || !node) return;
    const duration = FLIGHT * slowness;
    const timing = { duration, delay: delay * slowness, fill: "backwards" } as const;
    const start = { offset: 0, transform: transform(from), easing: "cubic-bezier(.3,.7,.3,1)" };
    node.animate([start], timing);
    // A card is invisible until it leaves the stock, as a stack of shadows would look black.
    node.animate({ opacity: [0, 1], offset: [0, 0.01] }, timing);
    if (card === null) return;
    // It turns over on the way: the back narrows to an edge, and the face widens from it.
    const [face, back] = node.children;
    face?.animate({ scale: ["0 1", "0 1", "1 1"], offset: [0, 0.3, 0.65] }, timing);
    back?.animate({ scale: ["1 1", "0 1"], offset: [0, 0.3] }, timing);
  }, []);

  return (
    <div
      ref={element}
      class={classes("sprite", look, { leaving })}
      data-card={card ?? undefined}
      style={{ transform: transform(pose), zIndex: sprite.layer, "--pixel": `${WIDTH / pose.w}px` }}
    >
      <Card card={card} badge={sprite.badge} silent />
      {card !== null && <Card card={null} />}
    </div>
  );
}
