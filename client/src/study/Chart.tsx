import "../ui/figures.css";
import { type Key, listOf, t } from "../i18n";
import { useKeptState } from "../ui/place";
import type { MatchReview, Study } from "../wire";
import { formatPoints } from "./words";

interface Props {
  study: Study;
  review: MatchReview;
  seat: number;
  names: string[];
  replayAt(round: number): string;
}

interface Side {
  name: string;
  own: boolean;
  /** The side's score after each round. */
  scores: number[];
}

// The drawing: the scores above, and the cost of mistakes as bars under them.
const [WIDTH, LEFT, RIGHT] = [320, 38, 8];
const [TOP, FLOOR, BARS_TOP, BARS_FLOOR, HEIGHT] = [8, 92, 110, 144, 162];
const MOST_TICKS = 10;

export function Chart(props: Props) {
  const { study, review, seat, names } = props;
  const sides: Side[] = study.sides
    .map((side) => ({
      name: listOf(side.map((each) => names[each] ?? "")),
      own: side.includes(seat),
      scores: review.rounds.map(({ scores }) => scores[side[0] ?? 0] ?? 0),
    }))
    .sort((a, b) => Number(b.own) - Number(a.own));
  const rival = sides.length === 2 ? sides[1]?.name : t("review.others");
  return (
    <figure class="chart">
      <figcaption>{t(`review.score.${study.game}` as Key)}</figcaption>
      <Drawing sides={sides} costs={review.rounds.map(({ cost }) => cost)} />
      <ul class="chart-legend">
        <li class="own">
          <bdi>{sides[0]?.name}</bdi>
        </li>
        <li class="rival">
          <bdi>{rival}</bdi>
        </li>
        <li class="cost">{t("review.cost")}</li>
      </ul>
      <ChartTable {...props} sides={sides} />
    </figure>
  );
}

function Drawing({ sides, costs }: { sides: Side[]; costs: number[] }) {
  const step = (WIDTH - LEFT - RIGHT) / (costs.length + 0.5);
  const x = (round: number) => LEFT + round * step;
  const highest = Math.max(1, ...sides.flatMap(({ scores }) => scores));
  const y = (score: number) => FLOOR - ((FLOOR - TOP) * score) / highest;
  const highestCost = Math.max(...costs);
  const bar = Math.min(14, step * 0.7);
  const every = Math.ceil(costs.length / MOST_TICKS);
  const level = (height: number, label: string | number) => (
    <>
      <path class="level" d={`M${LEFT} ${height}H${WIDTH - RIGHT}`} />
      <text x={LEFT - 4} y={height + 4.5} text-anchor="end">
        {label}
      </text>
    </>
  );
  return (
    <svg
      class="drawing"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("review.chart_text")}
    >
      {level(TOP, highest)}
      {level(FLOOR, 0)}
      {highestCost > 0 && level(BARS_TOP, formatPoints(highestCost))}
      {level(BARS_FLOOR, 0)}
      {[...sides].reverse().map(({ name, own, scores }) => (
        <polyline
          key={name}
          class={own ? "own" : "rival"}
          points={[0, ...scores].map((score, round) => `${x(round)},${y(score)}`).join(" ")}
        />
      ))}
      {costs.map((cost, index) => {
        const [round, height] = [index + 1, cost && ((BARS_FLOOR - BARS_TOP) * cost) / highestCost];
        return (
          <g key={round}>
            <rect x={x(round) - bar / 2} y={BARS_FLOOR - height} width={bar} height={height} />
            {round % every === 0 && (
              <text x={x(round)} y={HEIGHT - 3} text-anchor="middle">
                {round}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

function ChartTable({ review, sides, replayAt }: Props & { sides: Side[] }) {
  const [open, setOpen] = useKeptState("figures", false);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("review.figures")}</summary>
      <table>
        <thead>
          <tr>
            <th>{t("review.round")}</th>
            <th>{t("review.score")}</th>
            <th>{t("review.cost")}</th>
          </tr>
        </thead>
        <tbody>
          {review.rounds.map(({ cost }, index) => (
            <tr key={replayAt(index + 1)}>
              <td>
                <a href={replayAt(index + 1)}>{t("table.round", { round: index + 1 })}</a>
              </td>
              <td>{sides.map(({ scores }) => scores[index]).join(" – ")}</td>
              <td>{cost > 0 && formatPoints(cost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
