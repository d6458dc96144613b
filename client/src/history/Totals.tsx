import { useSetup, variantOf } from "../api/setup";
import { useOfferedGames } from "../games";
import { type Key, t } from "../i18n";
import { DataTable } from "../ui/DataTable";
import type { PastMatch } from "../wire";

interface Props {
  matches: PastMatch[];
}

/** A table of wins, with a row for each kind of opponent and a column for each game or variant. */
export function Wins({ matches }: Props) {
  const { levels } = useSetup();
  const decided = matches.filter(({ career }) => career.verdict !== "unfinished");
  const games = useOfferedGames().flatMap(({ name, variants }) => {
    const played = new Set(decided.filter(({ game }) => game === name).map(variantOf));
    return played.size ? [name, ...Object.keys(variants)].filter((each) => played.has(each)) : name;
  });
  // A phone has room for two games side by side.
  const pairs = games.flatMap((_, at) => (at % 2 ? [] : [games.slice(at, at + 2)]));
  const against = (level: string | null) => decided.filter(({ career }) => career.level === level);
  const rows = [...levels, null].filter((level) => against(level).length > 0);

  function record(level: string | null, game: string) {
    const played = against(level).filter((match) => variantOf(match) === game);
    const won = played.filter(({ career }) => career.verdict === "won").length;
    return played.length ? t("history.won_of", { won, played: played.length }) : "–";
  }
  return (
    <section class="paper panel stack" aria-labelledby="wins">
      <h2 id="wins">{t("history.wins")}</h2>
      {rows.length === 0 ? (
        <p>{t("history.no_wins")}</p>
      ) : (
        pairs.map((pair) => (
          <DataTable
            key={pair.join()}
            corner={t("start.opponents")}
            columns={pair.map((name) => t(`game.${name}`))}
            rows={rows.map((level) => [
              level ? t(`level.${level}`) : t("history.people"),
              ...pair.map((name) => record(level, name)),
            ])}
          />
        ))
      )}
      <p class="soft">{t("history.wins_help")}</p>
    </section>
  );
}

export function NamedLosses({ matches }: Props) {
  const given = matches.flatMap(({ career }) => career.given);
  const got = matches.flatMap(({ career }) => career.got);
  const kinds = [...new Set([...given, ...got])].sort((a, b) => a.length - b.length);
  if (kinds.length === 0) return null;
  return (
    <section class="paper panel stack" aria-labelledby="shames">
      <h2 id="shames">{t("history.shames")}</h2>
      <DataTable
        corner={t("history.outcome")}
        columns={[t("history.given"), t("history.got")]}
        rows={kinds.map((kind) => [
          t(`outcome.${kind}` as Key),
          ...[given, got].map((all) => `${all.filter((each) => each === kind).length}`),
        ])}
      />
    </section>
  );
}
