import { Card } from "../../cards/Card";
import { cardName } from "../../cards/notation";
import { listOf, t } from "../../i18n";
import { classes } from "../../table/classes";
import type { Layout } from "../../table/game";
import { boxAround, boxStyle, cardBox } from "../../table/geometry";
import { StockLabel } from "../../table/Label";
import { MomentMarks, pastMoments } from "../../table/moments";
import { shownTrick } from "../../table/playback";
import { badge } from "../../table/sprites";
import { Icon } from "../../ui/Icon";
import type { ShownRassiView } from "../../wire";
import { plays } from "./cards";
import { moments } from "./moments";
import { swaps } from "./questions";

type GameLayout = Layout<ShownRassiView>;

function Questions({ view }: { view: ShownRassiView }) {
  return (
    <ol class="questions">
      {view.stakes.map(([question, multiplier]) => (
        <li key={question} aria-current={question === view.question ? "step" : undefined}>
          <span>{t(`question.${question}`)}</span> <b>×{multiplier}</b>
        </li>
      ))}
    </ol>
  );
}

export function ScoreNote({ scene, seating, name }: GameLayout) {
  const { view } = scene;
  const [{ highest }, index] = shownTrick(scene);
  const past = pastMoments(scene);
  const marks = (
    <MomentMarks styles={moments} moments={past} name={name}>
      <bdi>{listOf([...new Set(past.flatMap(({ seats }) => seats).reverse())].map(name))}</bdi>
    </MomentMarks>
  );
  if (view.question && seating.kind === "rows") {
    return (
      <div class="score-note">
        <Questions view={view} />
        {marks}
      </div>
    );
  }
  const trick = t("table.trick_of", { number: index + 1, count: view.rules.cards });
  return (
    <div class="score-note">
      <p class="progress">
        <b>{view.question ? t("rassi.questions") : trick}</b>
        <span>{t("rassi.round_and_limit", { round: view.round, limit: view.rules.limit })}</span>
      </p>
      {highest && (
        <p class="to-beat">
          {t(index === view.rules.cards - 1 ? "rassi.losing_card" : "rassi.to_beat")}
          <Card card={highest} badge={badge(highest, index, view)} />
        </p>
      )}
      {marks}
    </div>
  );
}

/** The answers to the question that is going round, and the one just given. */
function Answers({ scene: { view }, seating }: GameLayout) {
  const latest = view.answers.at(-1);
  const fresh = view.answers.filter((each) => each.question === view.question || each === latest);
  const bySeat = new Map(fresh.map((answer) => [answer.seat, answer]));
  return [...bySeat.values()].map(({ seat, question, swapped }) => {
    const { plate, tray } = seating.place(seat);
    return (
      <div
        key={`${seat} ${question}`}
        class={classes("answer", { below: tray.x === plate.x })}
        style={boxStyle(tray)}
        aria-hidden="true"
      >
        <span class={classes({ swapped })}>{t(swapped ? "rassi.swaps" : "rassi.keeps")}</span>
      </div>
    );
  });
}

/** In rows, a strip of light lies under the open trick. */
function TrickHighlight({ scene, seating }: GameLayout) {
  const spots = scene.view.scores.map((_, seat) => cardBox(seating.place(seat).spot));
  const top = Math.min(...spots.map(({ y }) => y));
  const bottom = Math.max(...spots.map(({ y, h }) => y + h));
  const { x, w } = seating.place(0).spot;
  return (
    <div
      class="trick-highlight"
      style={boxStyle(boxAround(x, (top + bottom) / 2, w + 5, bottom - top + 5))}
    />
  );
}

export function ClothLabels(layout: GameLayout) {
  const { scene, seating } = layout;
  const { view } = scene;
  const ring = seating.kind === "ring";
  const untouched = !view.tricks.length && !view.trick.cards.length;
  return (
    <>
      {ring && view.question && <StockLabel {...layout} />}
      {ring && view.question && (
        <div class="asking" style={boxStyle(seating.centre)}>
          <Questions view={view} />
        </div>
      )}
      {!ring && !view.question && <TrickHighlight {...layout} />}
      {untouched && (ring || view.question) && <Answers {...layout} />}
    </>
  );
}

export function PenaltyBar({ view, seat }: { view: ShownRassiView; seat: number }) {
  const share = Math.min(1, (view.scores[seat] ?? 0) / view.rules.limit);
  return (
    <span class="penalty-bar">
      <i style={{ width: `${100 * share}%` }} />
    </span>
  );
}

/** R15: the seat has used its comeback. */
export function ComebackMark({ view, seat }: { view: ShownRassiView; seat: number }) {
  if (!view.came_back.includes(seat)) return null;
  return (
    <span class="came-back" role="img" aria-label={t("rassi.came_back")}>
      <Icon name="undo" />
    </span>
  );
}

export function SeatDetails({ view, seat }: { view: ShownRassiView; seat: number }) {
  const [score = 0, multiplier] = [view.scores[seat], view.multipliers[seat]];
  const earlier = view.tricks.flatMap(plays).filter((play) => play.seat === seat);
  return (
    <>
      <span class="marks">
        <ComebackMark view={view} seat={seat} />
        {swaps(view, seat) > 0 && (
          <span class={`chip stake times-${multiplier}`}>×{multiplier}</span>
        )}
      </span>
      <b
        class="penalties"
        role="img"
        aria-label={t("rassi.penalties", { score, limit: view.rules.limit })}
      >
        {score}
      </b>
      <PenaltyBar view={view} seat={seat} />
      {earlier.length > 0 && (
        <span class="unseen">
          {t("rassi.earlier", { cards: earlier.map(({ card }) => cardName(card)).join(", ") })}
        </span>
      )}
    </>
  );
}
