import { useLayoutEffect, useRef } from "preact/hooks";
import { cardName, cardSign, isCard } from "../cards/notation";
import { type Key, t } from "../i18n";
import { classes } from "./classes";
import type { Layout, Question } from "./game";
import { describe } from "./narration";
import type { PromptAction, TableViewProps } from "./props";
import type { Moves } from "./useMoves";

interface Props
  extends Pick<TableViewProps, "game" | "info" | "nextAction" | "notice" | "caption"> {
  layout: Layout;
  moves: Moves;
  advised: string | null;
}

type Lines = [title: string | undefined, detail?: string];

function lines({ game, layout, info, moves, notice }: Props): Lines {
  const { question } = moves;
  const { scene, name } = layout;
  const { view } = scene;
  if (notice) return [undefined, notice.text];
  if (moves.error) return [undefined, moves.error];
  if (moves.late) return [undefined, t("table.sending")];
  if (scene.phase === "held") {
    const [first, ...rest] = scene.events
      .filter(({ type }) => type !== "played")
      .flatMap((event) => describe(game, event, view, name) ?? []);
    return scene.events.length > 1 ? [first, rest.join(" ")] : [undefined, first];
  }
  if (view.turn === null || info.status === "over") return [undefined];
  if (info.paused) return [t("table.paused")];
  if (question && (moves.ready || moves.pending)) return [question.title, question.detail];
  const turn = t("table.turn_of", { name: name(view.turn) });
  if (question) {
    const ahead = t(moves.earlyAnswer ? "table.answer_waits" : "table.answer_ahead");
    return [question.title, view.turn === view.seat ? ahead : `${turn}. ${ahead}`];
  }
  if (moves.ready && moves.selected) {
    const again = isCard(moves.selected) ? "table.tap_again" : "table.stock_blind";
    return [t("table.your_turn"), t(again)];
  }
  if (moves.ready) {
    const { situation } = scene.frame;
    return [
      t("table.your_turn"),
      situation ? t(`situation.${situation}` as Key) : game.guidance(view),
    ];
  }
  if (view.turn === view.seat) return [undefined];
  if (view.seat === null) return [turn, info.one_device ? undefined : t("table.watching")];
  return game.isDealtIn(view, view.seat) ? [undefined, turn] : [turn, t("table.you_are_out")];
}

function Answers({ moves, advised, question }: Props & { question: Question }) {
  return (
    <fieldset class="answers" aria-label={question.title} data-question={question.id} tabIndex={-1}>
      {question.answers.map(({ move, label }) => (
        <button
          key={move}
          type="button"
          class={classes("button", { primary: moves.ready, advised: move === advised })}
          data-move={move}
          aria-pressed={moves.ready ? undefined : move === moves.earlyAnswer}
          aria-disabled={moves.tapsBlocked || moves.barred.includes(move)}
          onClick={() => moves.answer(move)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

function PlayButton({ move, moves }: { move: string; moves: Moves }) {
  const label = (card: (card: string) => string) =>
    isCard(move) ? t("table.play", { card: card(move) }) : t("table.play_stock");
  return (
    <button
      type="button"
      class="button primary confirm"
      aria-label={label(cardName)}
      onClick={() => moves.choose(move, true)}
    >
      {label(cardSign)}
    </button>
  );
}

function NextButton({ label, onClick, moves }: PromptAction & { moves: Moves }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button
      ref={button}
      type="button"
      class="button primary onward"
      aria-disabled={moves.tapsBlocked}
      onClick={() => moves.tapsBlocked || onClick()}
    >
      {label}
    </button>
  );
}

function NoticeButton({ label, onClick, moves }: PromptAction & { moves: Moves }) {
  function press() {
    if (moves.tapsBlocked) return;
    moves.blockTaps(); // an answer's button may appear here, under a second tap
    onClick();
  }
  return (
    <button
      type="button"
      class="button primary holdup"
      aria-disabled={moves.tapsBlocked}
      onClick={press}
    >
      {label}
    </button>
  );
}

/** The line above the hand: what is happening, or what to do, with the buttons for it. */
export function Prompt(props: Props) {
  const { moves, layout } = props;
  const { question } = moves;
  const { prompt, height } = layout.zones;
  const [title, detail] = lines(props);
  const spoken = props.notice?.text ?? moves.error ?? (moves.ready ? `${title} ${detail}` : "");
  // It is positioned by its bottom edge, so that a long sentence grows away from the hand.
  const style = {
    left: `${prompt.x}px`,
    bottom: `${height - prompt.y - prompt.h}px`,
    width: `${prompt.w}px`,
    minHeight: `${prompt.h}px`,
  };
  return (
    <div class={classes("prompt", { ready: moves.ready })} style={style}>
      {props.caption ?? (
        <p key={`${title} ${detail}`} class={moves.error ? "complaint" : undefined} translate>
          {title && <strong>{title}</strong>} {detail}
        </p>
      )}
      <span class="unseen" role="status">
        {spoken}
      </span>
      {question && <Answers {...props} question={question} />}
      {moves.ready && moves.selected && <PlayButton move={moves.selected} moves={moves} />}
      {props.notice && <NoticeButton {...props.notice} moves={moves} />}
      {props.nextAction && <NextButton {...props.nextAction} moves={moves} />}
    </div>
  );
}
