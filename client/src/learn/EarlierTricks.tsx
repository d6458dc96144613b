import type { ComponentChildren } from "preact";
import { cardName, printed, rankOf } from "../cards/notation";
import { getGame } from "../games";
import { t } from "../i18n";
import { seatNames } from "../names";
import { aloneWithBots } from "../table/alone";
import { classes } from "../table/classes";
import type { ShownView } from "../wire";

/** Who played which rank to each trick, in a game whose table sweeps its tricks out of sight. `children` are its caption. */
export function EarlierTricks({
  view,
  children,
}: {
  view: ShownView;
  children?: ComponentChildren;
}) {
  const game = getGame(view.game);
  if (!game.sweepsTricks || view.tricks.length === 0) return <>{children}</>;
  const names = seatNames(aloneWithBots(view, "hard").seats);
  function cell(trick: ShownView["trick"], seat: number) {
    const plays = game.plays(trick);
    const card = plays.find((each) => each.seat === seat)?.card ?? "";
    const marks = { led: seat === plays[0]?.seat, took: seat === trick.winner };
    const said = Object.entries(marks).flatMap(([mark, is]) =>
      is ? t(`puzzle.${mark as "led" | "took"}`) : [],
    );
    return (
      <td key={card} class={classes(marks)}>
        <span role="img" aria-label={[cardName(card), ...said].join(", ")}>
          {printed(rankOf(card))}
        </span>
      </td>
    );
  }
  return (
    <figure class="earlier-tricks">
      <figcaption>
        {children ?? t("puzzle.earlier")}
        <small>
          <span class="led">{t("puzzle.led")}</span> <span class="took">{t("puzzle.took")}</span>
        </small>
      </figcaption>
      <table translate={false} aria-label={t("puzzle.earlier")} aria-live="off">
        <tbody>
          {names.map((name, seat) => (
            <tr key={name}>
              <th scope="row">{seat === view.seat ? t("table.you") : name}</th>
              {view.tricks.map((trick) => cell(trick, seat))}
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}
