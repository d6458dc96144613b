"""The progress bar, which shows only on a terminal and leaves nothing behind."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Final

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from pakka.lab.arena.report import margin_text
from pakka.lab.arena.results import DuelResults

MARGIN_SECONDS: Final = 1.0  # between updates of the margin, which reads every trial so far


@contextmanager
def progress_bar(results: DuelResults) -> Iterator[Callable[[], None]]:
    """Gives the function to call when the results have grown."""
    console = Console(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}")
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_interactive)
    task, due = bar.add_task("", total=results.duel.trials), 0.0

    def show() -> None:
        nonlocal due
        bar.update(task, completed=len(results.trials))
        if results.trials and monotonic() >= due:
            bar.update(task, description=margin_text(results.margin()))
            due = monotonic() + MARGIN_SECONDS

    with bar:
        yield show
