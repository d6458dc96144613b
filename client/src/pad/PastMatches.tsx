import { useState } from "preact/hooks";
import { hasPart } from "../api/setup";
import { listOf, locale, t } from "../i18n";
import { PAD } from "../routes";
import { keptTwoWays } from "../storage/mergePads";
import type { Pad } from "../storage/pad";
import { DataTable } from "../ui/DataTable";
import { Confirm } from "../ui/Dialog";
import { ErrorPanel } from "../ui/ErrorPanel";
import { download } from "../ui/files";
import { Icon, IconButton } from "../ui/Icon";
import { Page } from "../ui/Page";
import { useKeptState } from "../ui/place";
import { useAsync } from "../ui/useAsync";
import { matchesAsCsv } from "./csv";
import { countPads, isOver, removePad } from "./edits";
import { namesOf, shownNames } from "./names";
import { RenameDialog } from "./RenameDialog";
import { showingsIn, tally } from "./tally";
import { Unsaved } from "./Unsaved";

const PAGE_SIZE = 30;

interface Props {
  game: string;
  /** The earliest first. */
  matches: Pad[];
}

/** Every match of one game that the pad has seen, the one in progress too. */
export function PastMatches({ game, pads }: { game: string; pads: Pad[] }) {
  const matches = pads.filter(({ rounds }) => rounds.length > 0).sort((a, b) => a.noted - b.noted);
  const uncounted = matches.filter(({ result }) => !result);
  const { value: isCounted, ...failure } = useAsync(
    () => countPads(uncounted).then(() => true),
    uncounted.map(({ id }) => id),
  );
  const title = t("pad.past_of", { game: t(`game.${game}`) });
  return (
    <Page title={title} back={`${PAD}/${game}`} backLabel={t("pad.to_pad")}>
      <div class="column">
        <Unsaved />
        <ErrorPanel {...failure} />
        {matches.length === 0 && <p class="paper panel pad-about">{t("pad.past_empty")}</p>}
        {matches.length > 0 && isCounted && (
          <>
            <Tally game={game} matches={matches} />
            <MatchList game={game} matches={matches} />
          </>
        )}
      </div>
    </Page>
  );
}

function Tally({ game, matches }: Props) {
  const [renaming, setRenaming] = useState(false);
  const columns = [
    "matches",
    "wins",
    ...(hasPart(game, "history") ? ["lappis" as const] : []),
  ] as const;
  const counted = matches.filter((pad) => isOver(pad) || pad.result?.counted === pad.rounds.length);
  const totals = tally(counted.flatMap(showingsIn));
  const leftOut = matches.length - counted.length;
  const saveCsv = () => download(`pakka-${game}.csv`, "text/csv", matchesAsCsv(matches));
  return (
    <section class="paper panel stack" aria-labelledby="pad-tally">
      <h2 id="pad-tally">{t("pad.tally")}</h2>
      <DataTable
        corner={t("pad.name")}
        columns={columns.map((column) => t(`pad.${column}`))}
        rows={totals.map((each) => [each.name, ...columns.map((column) => `${each[column]}`)])}
      />
      {leftOut > 0 && <p class="soft">{t("pad.left_out", { count: leftOut })}</p>}
      {totals.length > 0 && (
        <button type="button" class="button" onClick={() => setRenaming(true)}>
          <Icon name="pencil" />
          {t("pad.rename")}
        </button>
      )}
      <button type="button" class="button" onClick={saveCsv}>
        <Icon name="download" />
        {t("pad.csv")}
      </button>
      {renaming && (
        <RenameDialog
          game={game}
          names={totals.map(({ name }) => name)}
          onClose={() => setRenaming(false)}
        />
      )}
    </section>
  );
}

function MatchList({ game, matches }: Props) {
  const [shown, setShown] = useKeptState("shown", PAGE_SIZE);
  const [removing, remove] = useState<{ pad: Pad; number: number } | null>(null);
  const twoWays = keptTwoWays(matches);
  const latest = matches.map((pad, index) => ({ pad, number: index + 1 })).reverse();
  return (
    <section class="paper panel stack" aria-labelledby="pad-matches">
      <h2 id="pad-matches">{t("pad.matches")}</h2>
      <ol class="pad-past" reversed>
        {latest.slice(0, shown).map(({ pad, number }) => (
          <li key={pad.id}>
            <MatchLine pad={pad} number={number} hasTwin={twoWays.has(pad.id)} />
            <a
              class="button quiet icon-button"
              href={`${PAD}/${game}/past/${pad.id}`}
              title={t("pad.open", { number })}
              aria-label={t("pad.open", { number })}
            >
              <Icon name="pencil" />
            </a>
            <IconButton
              icon="close"
              label={t("pad.forget", { number })}
              onClick={() => remove({ pad, number })}
            />
          </li>
        ))}
      </ol>
      {shown < matches.length && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE_SIZE)}>
          {t("pad.more")}
        </button>
      )}
      {removing && (
        <Confirm
          title={t("pad.forget_title", { number: removing.number })}
          text={t("pad.forget_help")}
          verb={t("pad.remove")}
          onConfirm={() => removePad(removing.pad)}
          onClose={() => remove(null)}
        />
      )}
    </section>
  );
}

function MatchLine({ pad, number, hasTwin }: { pad: Pad; number: number; hasTwin: boolean }) {
  const { result, rounds, onPad } = pad;
  const facts = [
    `${t("pad.match")} ${number}`,
    onPad ? t("pad.current") : new Date(pad.noted).toLocaleDateString(locale()),
    t("pad.rounds", { count: rounds.length }),
    result && !onPad && !isOver(pad) && t("pad.unfinished"),
  ];
  const sides = result ? namesOf(pad, result).sides : [];
  return (
    <div class="pad-line" translate={false}>
      <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
      {!result && <bdi>{listOf(shownNames(pad.names, pad.names.length))}</bdi>}
      {result?.sides.map(([seat = 0], side) => (
        <span key={seat} class="pad-part">
          <bdi>{sides[side]}</bdi>
          {result.winners.includes(seat) && <em>{t("pad.won")}</em>}
          {result.went_home.includes(seat) && <em>{t("pad.went_home")}</em>}
          <b>{result.scores[seat]}</b>
        </span>
      ))}
      {result?.counted !== rounds.length && <strong>{t("pad.needs_correcting")}</strong>}
      {hasTwin && <strong>{t("pad.two_ways")}</strong>}
    </div>
  );
}
