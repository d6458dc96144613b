import { Card } from "../cards/Card";
import { getGame } from "../games";
import { t } from "../i18n";
import { classes } from "../table/classes";
import { badge } from "../table/sprites";
import type { ShownMistake } from "../wire";
import { moveText, pointsText, remarksText } from "./words";

interface Props {
  mistake: ShownMistake;
  /** A clear mistake is "better", and a close call is "maybe". */
  verdict: "better" | "maybe";
  names: string[];
  /** The route to its position in the replay. */
  link: string;
}

function placeText(view: ShownMistake["view"]): string {
  const question = getGame(view.game).question?.(view);
  return question
    ? `${t("table.round", { round: view.round })}: ${question.title}`
    : t("review.place_trick", { round: view.round, trick: view.tricks.length + 1 });
}

export function MistakeCard({ mistake, verdict, names, link }: Props) {
  const { view, played, better, gain, reason, caution, fault } = mistake;
  return (
    <article class={`mistake paper ${verdict}`}>
      <header>
        <h3>{placeText(view)}</h3>
        <span class="mistake-cost">
          {t(verdict === "better" ? "review.costs" : "review.may_cost", {
            amount: pointsText(view.game, gain),
          })}
        </span>
      </header>
      <Position mistake={mistake} verdict={verdict} names={names} />
      <div class="stack">
        <p>
          {moveText("review.played", played)} {remarksText(fault)}
        </p>
        <p>
          <b>{moveText(`review.${verdict}`, better)}</b> {remarksText(reason, caution)}
        </p>
        <a class="button" href={link}>
          {t("review.see")}
        </a>
      </div>
    </article>
  );
}

/** The trick so far, over the hand with both moves marked. */
function Position({ mistake: { view, played, better }, verdict, names }: Omit<Props, "link">) {
  const game = getGame(view.game);
  const plays = game.plays(view.trick);
  const marks = { [played]: "played", [better]: verdict } as const;
  const stockMove = game.stockMove?.(view);
  const stock = stockMove && marks[stockMove] ? [stockMove] : [];
  const picture = (card: string) => (
    <Card card={card === stockMove ? null : card} badge={badge(card, view.tricks.length, view)} />
  );
  return (
    <div class="mistake-position cloth">
      {plays.length > 0 && (
        <ol class="mistake-trick" aria-label={t("review.on_table")}>
          {plays.map(({ seat, card }) => (
            <li key={card} class={classes({ winning: seat === view.trick.winner })}>
              {picture(card)}
              <bdi>{names[seat]}</bdi>
            </li>
          ))}
        </ol>
      )}
      {!plays.length && view.hand.some((card) => view.legal_moves.includes(card)) && (
        <p>{t("review.your_lead")}</p>
      )}
      <ul class="mistake-hand boards" aria-label={t("table.hand")}>
        {[...view.hand, ...stock].map((move) => (
          <li key={move} class={marks[move]}>
            {picture(move)}
            {marks[move] && <span>{t(`review.${marks[move]}_mark`)}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}
