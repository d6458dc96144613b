import { useState } from "preact/hooks";
import { callEither } from "../api/backends";
import { isTemporary } from "../api/http";
import { t } from "../i18n";
import { RuleBookDialog } from "../rulebook/RuleBook";
import { noteAnswer, removePuzzle } from "../storage/puzzles";
import { moveName, UnseenRanks, WhyNot } from "../study/coaching";
import { moveText, remarksText } from "../study/words";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { ErrorPage, FailedPage, Page, Waiting } from "../ui/Page";
import { useAsync } from "../ui/useAsync";
import type { Alternative, Frame, Puzzle, PuzzleReply } from "../wire";
import { EarlierTricks } from "./EarlierTricks";
import { TaskTable } from "./TaskTable";

/** One that was missed cannot come back if it is not kept. */
export type Outcome = "solved" | "comes back" | "gone";

interface Props {
  puzzle: Puzzle;
  title: string;
  onNext(outcome: Outcome): void;
}

export function PuzzleTable({ puzzle, title, onNext }: Props) {
  const { game, record } = puzzle;
  const [dialog, open] = useState<"unseen" | "rules" | null>(null);
  const { value: start, ...failure } = useAsync(() => callEither("puzzle", { record }));
  if (isTemporary(failure.error)) return <FailedPage {...failure} />;
  if (failure.error) {
    const remove = () => removePuzzle(puzzle).then(() => onNext("gone"));
    return (
      <ErrorPage text={failure.error.message}>
        <button type="button" class="button" onClick={remove}>
          {t("puzzle.remove")}
        </button>
      </ErrorPage>
    );
  }
  if (!start) return <Waiting />;

  async function judge(move: string) {
    const reply = await callEither("puzzle_move", { record, move });
    const isKept = await noteAnswer(puzzle, reply.right);
    const outcome: Outcome = reply.right ? "solved" : isKept ? "comes back" : "gone";
    return { ...reply, outcome };
  }
  const { view } = start.frames.at(-1) as Frame;
  const tools = (
    <>
      <IconButton icon="eye" label={t("unseen.title")} onClick={() => open("unseen")} />
      <IconButton icon="book" label={t("room.rules")} onClick={() => open("rules")} />
    </>
  );
  return (
    <Page title={title} tools={tools} fitted>
      <TaskTable
        opening={start.frames}
        level="hard"
        instruction={<EarlierTricks view={view}>{t("puzzle.task")}</EarlierTricks>}
        judge={judge}
        reason={(reply) => <Reason game={game} {...reply} />}
        next={({ outcome }) => ({ label: t("learn.next"), onClick: () => onNext(outcome) })}
      />
      {dialog === "unseen" && (
        <Dialog title={t("unseen.title")} onClose={() => open(null)}>
          <UnseenRanks counts={start.unseen} rules={{ ...view.rules }} />
          <EarlierTricks view={view} />
        </Dialog>
      )}
      {dialog === "rules" && (
        <RuleBookDialog game={game} rules={{ ...view.rules }} onClose={() => open(null)} />
      )}
    </Page>
  );
}

function Reason({ game, own, remarks, alternatives, played }: PuzzleReply & { game: string }) {
  const best = alternatives[0] as Alternative;
  const sentences = {
    best: [remarksText(...remarks)],
    close: [remarksText(...remarks), t("puzzle.close", { move: moveName(best.move) })],
    worse: [
      remarksText(own.fault),
      moveText("review.better", best.move),
      remarksText(best.reason, best.caution),
    ],
  }[own.standing];
  return (
    <>
      {sentences.filter(Boolean).join(" ")}{" "}
      <span class="hint-aside">{t("puzzle.played", { move: moveName(played) })}</span>{" "}
      <WhyNot game={game} alternatives={alternatives} />
    </>
  );
}
