import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { Changing } from "../Changing";
import type { GamePad, PadNames } from "../games/game";
import { listOf, type Params, t } from "../i18n";
import type { Pad, Rounds } from "../storage/pad";
import type { PadSheet } from "../wire";
import { namesOf } from "./names";
import { type Editing, RoundDialog } from "./RoundDialog";
import { RoundLine } from "./RoundLine";

interface SheetProps {
  game: GamePad;
  pad: Pad;
  sheet: PadSheet;
}

interface Props extends SheetProps {
  /** Those that the sheet was counted from. */
  rounds: Rounds;
  /** Buttons for the match as a whole. */
  children: ComponentChildren;
}

export function ScoreSheet({ game, pad, sheet, rounds, children }: Props) {
  const [editing, edit] = useState<Editing | null>(null);
  const names = namesOf(pad, sheet.result);
  const add = (side: number) =>
    edit({ corrects: null, draft: { ...game.blank, [game.sideField]: side } });
  const correct = (index: number) => edit({ corrects: index, draft: rounds[index] ?? game.blank });
  const isOver = sheet.result.winners.length > 0;
  const buttons = <div class="button-row pad-buttons">{children}</div>;
  return (
    <>
      <Scores game={game} pad={pad} sheet={sheet} names={names} onSide={add} />
      {isOver && buttons}
      <section class="paper panel stack" aria-labelledby="pad-rounds">
        <h2 id="pad-rounds">{t("pad.rounds_title")}</h2>
        <p class="soft">
          <Changing text={t(rounds.length ? "pad.correct_help" : "pad.empty")} />
        </p>
        {rounds.length > 0 && (
          <ol class="pad-rounds" reversed>
            {[...rounds.entries()].reverse().map(([index, entry]) => (
              <li key={index}>
                <button type="button" onClick={() => correct(index)}>
                  <span class="unseen">{t("pad.correct", { round: index + 1 })}</span>
                  <b aria-hidden="true">{index + 1}</b>
                  <RoundLine game={game} entry={entry} line={sheet.lines[index]} names={names} />
                </button>
              </li>
            ))}
          </ol>
        )}
      </section>
      {!isOver && buttons}
      {editing && (
        <RoundDialog
          {...editing}
          {...{ game, pad, names }}
          form={sheet.form}
          onClose={() => edit(null)}
        />
      )}
    </>
  );
}

interface ScoresProps extends SheetProps {
  names: PadNames;
  onSide(side: number): void;
}

/** The scores. Each is also the button that opens the next round's entry. */
function Scores({ game, pad, sheet, names, onSide }: ScoresProps) {
  const { still_in, fault, dealer, lines } = sheet;
  const { sides, scores, winners, went_home } = sheet.result;
  const running = !fault && winners.length === 0;
  const news =
    winners.length > 0
      ? t("table.winners", { names: listOf(winners.map(names.seat)), count: winners.length })
      : t("table.deals", { round: lines.length + 1, name: names.seat(dealer) });
  function remark(seat: number) {
    const last = lines.at(-1);
    if (still_in.includes(seat)) return last && game.remark?.(last, seat);
    return t(went_home.includes(seat) ? "pad.went_home" : "table.out");
  }
  return (
    <section class="cloth panel stack pad-standing" aria-labelledby="pad-news">
      <h2 id="pad-news" aria-live="polite">
        <Changing text={news} />
      </h2>
      {running && <p>{t(game.prompt)}</p>}
      <div class="pad-sides" translate={false}>
        {sides.map(([seat = 0], side) => (
          <button
            key={seat}
            type="button"
            class={winners.includes(seat) ? "button primary" : "button"}
            disabled={!running || !still_in.includes(seat)}
            onClick={() => onSide(side)}
          >
            <bdi>{names.sides[side]}</bdi>
            <b>{scores[seat]}</b>
            {remark(seat) && <small>{remark(seat)}</small>}
          </button>
        ))}
      </div>
      <p class="soft">
        <Changing text={t(game.goal, pad.rules as Params)} />
      </p>
      {fault && (
        <p key={lines.length} class="paper pad-fault" role="alert">
          {t("pad.fault", { round: lines.length + 1, cause: new Refusal(fault).message })}
        </p>
      )}
    </section>
  );
}
