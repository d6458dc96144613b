import "./luck.css";
import { type Key, language, t } from "../i18n";
import type { Breakdown, MatchReview } from "../wire";
import { gradeName } from "./words";

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const size = (points: number) => Math.abs(points).toLocaleString(language.get(), ONE_DECIMAL);
const signed = (points: number) => `${points < 0 ? "−" : points > 0 ? "+" : ""}${size(points)}`;

/** How the match went and why, as a sentence and a picture, and the grade. */
export function LuckAndSkill({ game, review }: { game: string; review: MatchReview }) {
  const { breakdown, grade } = review;
  return (
    <section class="luck">
      {breakdown.rounds > 0 && (
        <>
          <p>
            {t(`luck.outcome.${breakdown.outcome}`, { count: breakdown.rounds })}{" "}
            {sentence(game, breakdown)}
          </p>
          <Bars {...breakdown} />
        </>
      )}
      {grade ? (
        <h2>{t("grade.given", { grade: gradeName(grade) })}</h2>
      ) : (
        <p class="soft">{t("grade.too_few")}</p>
      )}
    </section>
  );
}

function sentence(game: string, { margin, cost, partner_cost, opponents_cost, luck }: Breakdown) {
  const result = margin > 0 ? "ahead" : margin < 0 ? "behind" : "even";
  return t(partner_cost === null ? "luck.alone" : "luck.in_team", {
    result: t(`luck.${result}.${game}` as Key, { amount: size(margin) }),
    own: size(cost),
    partner: size(partner_cost ?? 0),
    opponents: size(opponents_cost),
    luck: t(luck < 0 ? "luck.bad" : "luck.good", { amount: size(luck) }),
  });
}

/** What took from the margin goes left of the axis, and what added to it goes right. */
function Bars({ margin, cost, partner_cost, opponents_cost, luck }: Breakdown) {
  const parts = [
    ["own", -cost],
    ...(partner_cost === null ? [] : [["partner", -partner_cost] as const]),
    ["opponents", opponents_cost],
    ["luck", luck],
    ["margin", margin],
  ] as const;
  const largest = Math.max(...parts.map(([, points]) => Math.abs(points))) || 1;
  return (
    <table>
      <tbody>
        {parts.map(([name, points]) => (
          <tr key={name}>
            <th scope="row">{t(`luck.part.${name}`)}</th>
            <td class="luck-bar" aria-hidden="true">
              <span
                class={points < 0 ? "lost" : "gained"}
                style={{ width: `${(50 * Math.abs(points)) / largest}%` }}
              />
            </td>
            <td translate={false}>{signed(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
