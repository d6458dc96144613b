import { useSetup } from "../api/setup";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { ownName } from "../preferences";
import { dailyRoute } from "../routes";
import { daysInARow, ownId } from "../storage/day";
import { useSharedAddress } from "../ui/SharedLink";
import { SharedText } from "../ui/SharedText";
import type { DailyResult } from "../wire";
import { gradeText, type ResultProps } from "./DayResult";
import { encodeResult } from "./link";
import { dateText, scoreText, unitText } from "./words";

/** The result in a few lines, which tell nothing of the cards, and a link to the same deals. */
export function ShareResult({ day, days, games, result }: ResultProps & { result: DailyResult }) {
  const name = useObserved(ownName);
  const { date } = day;
  const link = encodeResult(date, { ...result, id: ownId(day), name: name.trim() });
  const { address } = useSharedAddress(dailyRoute(date, link));
  const [grade, streak] = [gradeText(result.grade), daysInARow(days, date)];
  const lines = [
    `Pakka · ${t("daily.date", { date: dateText(date) })}`,
    ...games.map((game) => {
      const score = result.scores[game];
      return score && `${t(`game.${game}`)}, ${unitText(game)}: ${scoreText(game, score)}`;
    }),
    grade && t("daily.share_grade", { grade }),
    streak > 1 && t("daily.streak", { count: streak }),
    t("daily.share_link", { address }),
  ];
  return (
    <section class="paper panel stack">
      <SharedText title={t("daily.share")} text={lines.filter(Boolean).join("\n")} />
      <label class="text-field">
        <span>{t("daily.share_name")}</span>
        <input
          value={name}
          onInput={(event) => ownName.set(event.currentTarget.value)}
          onChange={(event) => ownName.set(event.currentTarget.value.trim())}
          maxLength={useSetup().name_length}
          autoComplete="given-name"
        />
      </label>
    </section>
  );
}
