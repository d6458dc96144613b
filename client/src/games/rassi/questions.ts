import { t } from "../../i18n";
import type { Question } from "../../table/game";
import type { ShownRassiView } from "../../wire";

export const swaps = ({ answers }: ShownRassiView, seat: number) =>
  answers.filter((answer) => answer.seat === seat && answer.swapped).length;

/** The question that this seat is asked now, or may expect next. */
export function nextQuestion(view: ShownRassiView): Question | null {
  const stake = view.stakes.find(([question]) => question === view.own_question);
  if (!stake) return null;
  const [id, multiplier] = stake;
  return {
    id,
    title: t(`question.${id}`),
    detail: t(`rassi.stake.${id}`),
    current: id === view.question,
    answers: [
      { move: "keep", label: t("rassi.keep") },
      { move: "swap", label: t("rassi.swap") + (multiplier > 1 ? ` ×${multiplier}` : "") },
    ],
  };
}
