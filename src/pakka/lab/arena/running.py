"""Running duels to their end, under a progress bar that shows only on a terminal."""

import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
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


def run_duels(
    duels: Sequence[Duel], pool: AbstractContextManager[Workers], folder: Path | None, language: str
) -> tuple[list[DuelResults], bool]:
    """The results, and False if Ctrl-C cut them short. Their records go into `folder`, if any."""
    folders = [
        folder / f"duel-{number}" if folder and len(duels) > 1 else folder
        for number in range(1, len(duels) + 1)
    ]
    for each in filter(None, folders):
        saving.prepare(each)
    played, console = [DuelResults(duel) for duel in duels], Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}"
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_interactive)
    asked = sum(duel.trials for duel in duels)
    task = bar.add_task("", total=asked)
    try:
        with bar, pool as workers:
            for results, place in zip(played, folders, strict=True):
                _run(results, workers, place, partial(bar.update, task))
    except BotFault as fault:
        path = saving.save_fault(folder or Path(), fault.record)
        raise fault.saved_as(path, language) from None
    except KeyboardInterrupt:
        done = sum(len(results.trials) for results in played)
        print(say(language, "arena.interrupted", done=done, asked=asked), file=sys.stderr)
        return played, False
    return played, True


def _run(
    results: DuelResults, workers: Workers, folder: Path | None, show: Callable[..., None]
) -> None:
    due = 0.0
    for batch in batches(results.duel, workers):
        if folder:
            saving.save(folder, batch.records)
        results.add(batch)
        show(advance=len(batch.trials))
        if results.trials and monotonic() >= due:
            show(description=margin_text(results.margin()))
            due = monotonic() + MARGIN_SECONDS
