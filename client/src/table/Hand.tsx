import { useRef } from "preact/hooks";
import { cardName } from "../cards/notation";
import { t } from "../i18n";
import { isShortcut } from "../keys";
import type { GameTable, Layout } from "./game";
import { type Box, boxStyle, cardBox, inset } from "./geometry";
import type { Moves } from "./useMoves";
import { handSlots } from "./zones";

interface Props {
  game: GameTable;
  layout: Layout;
  moves: Moves;
  onHover(move: string | null): void;
  /** Called as a finger lands on the hand, and after it has left. */
  onTouch(touching: boolean): void;
}

/** Time for a lifted finger's click to arrive, in milliseconds. */
const CLICK = 60;

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const to = { ArrowLeft: Math.max(at, 0) - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined || isShortcut(event)) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}

/** Buttons over the player's cards and the stock. They stand still while the cards fly. */
export function Hand({ game, layout, moves, onHover, onTouch }: Props) {
  const { view } = layout.scene;
  const mouse = useRef(false);

  function press({ pointerType }: PointerEvent) {
    mouse.current = pointerType === "mouse";
    if (mouse.current) return;
    const listening = new AbortController();
    const lift = () => {
      listening.abort();
      setTimeout(() => onTouch(false), CLICK);
    };
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(type, lift, { signal: listening.signal });
    }
    onTouch(true);
  }

  /** A finger selects first, but a mouse or key plays at once. A double click plays once. */
  function click(move: string, { detail: clicks }: MouseEvent) {
    if (!(mouse.current && clicks > 1)) moves.choose(move, mouse.current || clicks === 0);
  }

  const button = (key: string | number, move: string, label: string, box: Box) => (
    <button
      key={key}
      type="button"
      style={boxStyle(box)}
      data-move={move}
      aria-label={label}
      aria-pressed={move === moves.selected}
      aria-disabled={!moves.ready || moves.barred.includes(move)}
      onPointerDown={press}
      onClick={(event) => click(move, event)}
      onPointerMove={({ pointerType }) => pointerType === "mouse" && onHover(move)}
      onPointerLeave={() => onHover(null)}
    />
  );

  const stockMove = game.stockMove?.(view);
  const stock = inset(cardBox(layout.seating.stock), -6, -6);
  return (
    <fieldset class="hand" aria-label={t("table.hand")} tabIndex={-1} onKeyDown={moveFocus}>
      {handSlots(layout.zones, view.hand.length).map(({ target }, index) => {
        const card = view.hand[index] as string;
        return button(index, card, cardName(card), target);
      })}
      {stockMove &&
        view.stock > 0 &&
        button("stock", stockMove, t("table.stock_button", { count: view.stock }), stock)}
    </fieldset>
  );
}
