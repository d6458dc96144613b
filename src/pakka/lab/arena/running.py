"""Running a duel to its end, under a progress bar that shows only on a terminal."""

import sys
from contextlib import AbstractContextManager
from pathlib import Path
from time import monotonic
from typing import Final

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from pakka.engine.words import say
from pakka.lab.arena import saving
from pakka.lab.arena.duel import Duel
from pakka.lab.arena.playing import BotFault
from pakka.lab.arena.report import margin_text
from pakka.lab.arena.results import DuelResults
from pakka.lab.arena.workers import Workers, batches

MARGIN_SECONDS: Final = 1.0  # between updates of the margin, which reads every trial so far


def run_duel(
    duel: Duel, pool: AbstractContextManager[Workers], folder: Path | None, language: str
) -> tuple[DuelResults, bool]:
    """The results, and False if Ctrl-C cut the duel short. Its records go into `folder`, if any."""
    if folder:
        saving.prepare(folder)
    results, console = DuelResults(duel), Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}"
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_interactive)
    task, due = bar.add_task("", total=duel.trials), 0.0
    try:
        with bar, pool as workers:
            for batch in batches(duel, workers):
                if folder:
                    saving.save(folder, batch.records)
                results.add(batch)
                bar.update(task, completed=len(results.trials))
                if results.trials and monotonic() >= due:
                    bar.update(task, description=margin_text(results.margin()))
                    due = monotonic() + MARGIN_SECONDS
    except BotFault as fault:
        path = saving.save_fault(folder or Path(), fault.record)
        raise fault.saved_as(path, language) from None
    except KeyboardInterrupt:
        done = len(results.trials)
        print(say(language, "arena.interrupted", done=done, asked=duel.trials), file=sys.stderr)
        return results, False
    return results, True
