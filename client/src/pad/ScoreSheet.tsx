import { useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { getGame } from "../games";
import type { GamePad, PadNames } from "../games/game";
import { listOf, type Params, t } from "../i18n";
import { useObserved } from "../observable";
import { PAD } from "../routes";
import { Changing } from "../ui/Changing";
import { Confirm } from "../ui/Dialog";
import { ErrorPanel } from "../ui/ErrorPanel";
import { useAsync } from "../ui/useAsync";
import type { PadSheet } from "../wire";
import { LeavingDialog } from "./LeavingDialog";
import { archive, defaultName, fetchSheet, latest, namesOf, nextPad, padUnsaved } from "./pads";
import { type Editing, RoundDialog } from "./RoundDialog";
import { RoundLine } from "./RoundLine";
import type { Pad } from "./stored";

export function ScoreSheet({ game, pad }: { game: GamePad; pad: Pad }) {
  const [editing, edit] = useState<Editing | null>(null);
  const [dialog, open] = useState<"new" | "leaving" | null>(null);
  const close = () => open(null);
  const unsaved = useObserved(padUnsaved);
  // A sheet is drawn with the rounds that it was counted from.
  const count = async () => ({ sheet: await fetchSheet(pad), rounds: pad.rounds });
  const { value, ...failure } = useAsync(count, pad);
  const errorPanel = <ErrorPanel {...failure} />;
  if (!value) return <div class="column">{errorPanel}</div>;

  const { sheet, rounds } = value;
  const names = namesOf(pad, sheet);
  const add = (side: number) =>
    edit({ corrects: null, draft: { ...game.blank, [game.sideField]: side } });
  const correct = (index: number) => edit({ corrects: index, draft: rounds[index] ?? game.blank });
  const someoneCanLeave =
    getGame(pad.game).seatsOption && (!sheet.winners.length || sheet.went_home.length > 0);
  return (
    <div class="column">
      {errorPanel}
      {unsaved && (
        <p class="paper pad-fault" role="alert">
          {t("pad.unsaved")}
        </p>
      )}
      <Scores game={game} pad={pad} sheet={sheet} names={names} onSide={add} />
      <section class="paper panel stack" aria-labelledby="pad-rounds">
        <h2 id="pad-rounds">{t("pad.rounds_title")}</h2>
        <p class="soft">
          <Changing text={t(rounds.length ? "pad.correct_help" : "pad.empty")} />
        </p>
        {(rounds.length > 0 || sheet.went_home.length > 0) && (
          <>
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
            <div class="button-row">
              {someoneCanLeave && (
                <button type="button" class="button" onClick={() => open("leaving")}>
                  {t("pad.leaving")}
                </button>
              )}
              {rounds.length > 0 && (
                <button type="button" class="button" onClick={() => open("new")}>
                  {t("pad.new")}
                </button>
              )}
            </div>
          </>
        )}
      </section>
      <a class="button" href={`${PAD}/${pad.game}/past`}>
        {t("pad.past")}
      </a>
      {editing && <RoundDialog {...editing} {...{ game, pad, names }} onClose={() => edit(null)} />}
      {dialog === "leaving" && <LeavingDialog {...{ pad, sheet, names }} onClose={close} />}
      {dialog === "new" && <NewMatch {...{ pad, sheet, names }} onClose={close} />}
    </div>
  );
}

interface SheetProps {
  game: GamePad;
  pad: Pad;
  sheet: PadSheet;
  names: PadNames;
}

function NewMatch({ pad, sheet, names, onClose }: Omit<SheetProps, "game"> & { onClose(): void }) {
  const next = nextPad(pad, sheet, getGame(pad.game).seatsOption);
  const fewer = next.rules !== pad.rules;
  const dealer = fewer
    ? next.names[next.dealer] || defaultName(next.dealer)
    : names.seat(next.dealer);
  const without = t("pad.new_without", { names: listOf(sheet.went_home.map(names.seat)) });
  // Another tab may have begun the new match meanwhile.
  const begin = async () => latest(pad).rounds.length > 0 && archive(latest(pad), next);
  return (
    <Confirm
      title={t("pad.new")}
      text={`${t("pad.new_help", { name: dealer })} ${fewer ? without : ""}`}
      verb={t("pad.begin")}
      onConfirm={begin}
      onClose={onClose}
    />
  );
}

/** The scores. Each is also the button that opens the next round's entry. */
function Scores({ game, pad, sheet, names, onSide }: SheetProps & { onSide(side: number): void }) {
  const { sides, scores, still_in, winners, fault, dealer, lines } = sheet;
  const running = !fault && winners.length === 0;
  const news =
    winners.length > 0
      ? t("table.winners", { names: listOf(winners.map(names.seat)), count: winners.length })
      : t("table.deals", { round: lines.length + 1, name: names.seat(dealer) });
  function remark(seat: number) {
    const last = lines.at(-1);
    if (still_in.includes(seat)) return last && game.remark?.(last, seat);
    return t(sheet.went_home.includes(seat) ? "pad.went_home" : "table.out");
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
