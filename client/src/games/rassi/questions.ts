import { t } from "../../i18n";
import type { Question } from "../../table/game";
import type { Answered, RassiView } from "../../wire";

/** The swap questions in the order of asking, each with the multiplier printed beside it. */
export const STAKES = { free: 1, double: 2, redouble: 4 } as const;
export const QUESTIONS = Object.keys(STAKES) as Answered["question"][];

export const swaps = ({ answers }: RassiView, seat: number) =>
  answers.filter((answer) => answer.seat === seat && answer.swapped).length;

/** The question that this seat is asked now, or may expect next. */
export function nextQuestion(view: RassiView): Question | null {
  const own = view.answers.filter(({ seat }) => seat === view.seat);
  const id = QUESTIONS[own.length];
  if (!view.question || !id || (id === "redouble" && !own.at(-1)?.swapped)) return null;
  return {
    id,
    title: t(`question.${id}`),
    detail: t(`rassi.stake.${id}`),
    current: id === view.question,
    answers: [
      { move: "keep", label: t("rassi.keep") },
      {
        move: "swap",
        label: id === "free" ? t("rassi.swap") : `${t("rassi.swap")} ×${STAKES[id]}`,
      },
    ],
  };
}
