import { useState } from "preact/hooks";
import { hasPart } from "../api/setup";
import { language, locale, t } from "../i18n";
import { useObserved } from "../observable";
import { PAD } from "../routes";
import { DataTable } from "../ui/DataTable";
import { Confirm } from "../ui/Dialog";
import { ErrorPanel } from "../ui/ErrorPanel";
import { download } from "../ui/files";
import { Icon, IconButton } from "../ui/Icon";
import { Page } from "../ui/Page";
import { useAsync } from "../ui/useAsync";
import { csv } from "./csv";
import { fetchSheet, namesOf } from "./pads";
import { type Pad, type PastPad, pads, pastPads } from "./stored";
import { type Showing, tally } from "./tally";

type Counted = Awaited<ReturnType<typeof count>>;

async function count(pad: Pad | PastPad, index: number) {
  const sheet = await fetchSheet(pad);
  const names = namesOf(pad, sheet);
  const showings: Showing[] = sheet.scores.map((score, seat) => ({
    name: names.seat(seat),
    score,
    won: sheet.winners.includes(seat),
    lappis: sheet.heavy_losses[seat] ?? 0,
  }));
  const ended = "ended" in pad ? pad.ended : null;
  return { number: index + 1, pad, sheet, names, showings, ended };
}

/** Every match of one game that the pad has seen, the one in progress too. */
export function PastMatches({ game }: { game: string }) {
  const current = useObserved(pads)[game];
  const past = useObserved(pastPads).filter((pad) => pad.game === game);
  const all = current?.rounds.length ? [...past, current] : past;
  const { value, ...failure } = useAsync(() => Promise.all(all.map(count)), all);
  const title = t("pad.past_of", { game: t(`game.${game}`) });
  return (
    <Page title={title} back={`${PAD}/${game}`} backLabel={t("pad.to_pad")}>
      <div class="column">
        <ErrorPanel {...failure} />
        {value?.length === 0 && <p class="paper panel pad-about">{t("pad.past_empty")}</p>}
        {value && value.length > 0 && (
          <>
            <Tally game={game} matches={value} />
            <MatchList matches={value} />
          </>
        )}
      </div>
    </Page>
  );
}

function Tally({ game, matches }: { game: string; matches: Counted[] }) {
  const columns = [
    "matches",
    "wins",
    ...(hasPart(game, "history") ? ["lappis" as const] : []),
  ] as const;
  const totals = tally(matches.flatMap(({ showings }) => showings));
  return (
    <section class="paper panel stack" aria-labelledby="pad-tally">
      <h2 id="pad-tally">{t("pad.tally")}</h2>
      <DataTable
        corner={t("pad.name")}
        columns={columns.map((column) => t(`pad.${column}`))}
        rows={totals.map((each) => [each.name, ...columns.map((column) => `${each[column]}`)])}
      />
      <button type="button" class="button" onClick={() => downloadCsv(game, matches)}>
        <Icon name="download" />
        {t("pad.csv")}
      </button>
    </section>
  );
}

/** A row for each player in each match. */
function downloadCsv(game: string, matches: Counted[]) {
  const titles = [
    "match",
    "date",
    "game",
    "rounds_title",
    "name",
    "score",
    "wins",
    "lappis",
  ] as const;
  const rows = matches.flatMap(({ number, pad, sheet, showings, ended }) => {
    // Swedish dates are written as ISO has them.
    const day = new Date(ended ?? pad.noted ?? Date.now()).toLocaleDateString("sv");
    const match = [number, day, t(`game.${game}`), sheet.lines.length];
    return showings.map(({ name, score, won, lappis }) => [
      ...match,
      name,
      score,
      Number(won),
      lappis,
    ]);
  });
  // In Finnish the comma is the decimal sign, and spreadsheets expect semicolons.
  const text = csv(
    [titles.map((title) => t(`pad.${title}`)), ...rows],
    language.get() === "fi" ? ";" : ",",
  );
  download(`pakka-${game}.csv`, "text/csv", text);
}

function MatchList({ matches }: { matches: Counted[] }) {
  const [removing, remove] = useState<Counted | null>(null);
  async function forget() {
    const all = pastPads.get();
    const place = all.findIndex((pad) => JSON.stringify(pad) === JSON.stringify(removing?.pad));
    pastPads.set(all.filter((_, each) => each !== place));
  }
  return (
    <section class="paper panel stack" aria-labelledby="pad-matches">
      <h2 id="pad-matches">{t("pad.matches")}</h2>
      <ol class="pad-past" reversed>
        {[...matches].reverse().map((match) => (
          <li key={match.number}>
            <MatchLine {...match} />
            {match.ended !== null && (
              <IconButton
                icon="close"
                label={t("pad.forget", { number: match.number })}
                onClick={() => remove(match)}
              />
            )}
          </li>
        ))}
      </ol>
      {removing && (
        <Confirm
          title={t("pad.forget_title", { number: removing.number })}
          text={t("pad.forget_help")}
          verb={t("pad.remove")}
          onConfirm={forget}
          onClose={() => remove(null)}
        />
      )}
    </section>
  );
}

function MatchLine({ number, sheet, names, ended }: Counted) {
  const { sides, scores, winners, went_home, lines } = sheet;
  const facts = [
    `${t("pad.match")} ${number}`,
    ended === null ? t("pad.current") : new Date(ended).toLocaleDateString(locale()),
    t("pad.rounds", { count: lines.length }),
    ended !== null && winners.length === 0 && t("pad.no_winner"),
  ];
  return (
    <div class="pad-line" translate={false}>
      <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
      {sides.map(([seat = 0], side) => (
        <span key={seat} class="pad-part">
          <bdi>{names.sides[side]}</bdi>
          {winners.includes(seat) && <em>{t("pad.won")}</em>}
          {went_home.includes(seat) && <em>{t("pad.went_home")}</em>}
          <b>{scores[seat]}</b>
        </span>
      ))}
    </div>
  );
}
