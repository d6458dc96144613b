import { callEither } from "../api/backends";
import { cardSign } from "../cards/notation";
import { t } from "../i18n";
import { seatNames } from "../names";
import { Dialog } from "../ui/Dialog";
import { ErrorPanel } from "../ui/ErrorPanel";
import { useAsync } from "../ui/useAsync";
import { Alternatives, moveName } from "./coaching";
import type { StudyProps } from "./studyPage";
import { remarksText } from "./words";

interface Props extends StudyProps {
  round: number;
  /** Its number in the round, from 1. */
  move: number;
  onClose(): void;
}

/** What speaks for a move of a replay and for the others, from the view of the seat that made it. */
export function WhyDialog({ study, seats, round, move, onClose }: Props) {
  const { value, ...failure } = useAsync(
    () => callEither("why", { record: study.record, round, move }),
    [round, move],
  );
  return (
    <Dialog title={t("replay.why_title")} onClose={onClose}>
      <ErrorPanel {...failure} />
      {value && (
        <>
          <p class="soft">
            {t("replay.why_view", {
              name: seatNames(seats)[value.seat] ?? "",
              cards: value.hand.map((card) => cardSign(card)).join(" "),
            })}
          </p>
          <p>
            <b>{t("replay.why_played", { move: moveName(value.move) })}</b>{" "}
            {remarksText(...value.remarks)}
          </p>
          {value.alternatives.length > 1 && (
            <Alternatives game={study.game} alternatives={value.alternatives} />
          )}
        </>
      )}
    </Dialog>
  );
}
