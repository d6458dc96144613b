import "./learn.css";
import "./words";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { leave } from "../routes";
import { duePuzzles } from "../storage/puzzles";
import { chosenPuzzles } from "../study/links";
import { MessagePage, Waiting } from "../ui/Page";
import { useAsync } from "../ui/useAsync";
import { type Outcome, PuzzleTable } from "./PuzzleTable";

/** The puzzles of the review that led here, or else those that are due, one after another. */
export function PuzzlesPage() {
  const [chosen] = useState(chosenPuzzles.get);
  useEffect(() => chosenPuzzles.set(null), []);
  const puzzles = useAsync(async () => chosen ?? duePuzzles().catch(() => [])).value;
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  if (!puzzles) return <Waiting />;
  const puzzle = puzzles[outcomes.length];
  if (puzzle) {
    return (
      <PuzzleTable
        key={puzzle.id}
        puzzle={puzzle}
        title={t("puzzle.number", { number: outcomes.length + 1, count: puzzles.length })}
        onNext={(outcome) => setOutcomes([...outcomes, outcome])}
      />
    );
  }
  const solved = outcomes.filter((each) => each === "solved").length;
  const lines = [
    puzzles.length ? t("puzzle.solved", { solved, count: puzzles.length }) : t("puzzle.none"),
    outcomes.includes("comes back") && t("puzzle.come_back"),
  ];
  return (
    <MessagePage title={t("puzzle.title")} text={lines.filter(Boolean).join(" ")}>
      <button type="button" class="button primary" onClick={leave}>
        {t("puzzle.done")}
      </button>
    </MessagePage>
  );
}
