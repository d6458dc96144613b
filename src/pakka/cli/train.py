"""`pakka train`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from time import monotonic
from typing import TYPE_CHECKING, Annotated, Final

import typer

from pakka.cli.arena import INTERRUPTED
from pakka.cli.language import LangFlag
from pakka.cli.rule_flags import chosen_game
from pakka.cli.streams import printable
from pakka.engine.errors import PakkaError
from pakka.engine.extras import require
from pakka.engine.registry import find_game
from pakka.engine.words import say

if TYPE_CHECKING:
    from pakka.lab.training.trainer import Run

CHECKPOINT_SECONDS: Final = 60


def train(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    out: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    rounds: Annotated[int | None, typer.Option(min=1, metavar="N")] = None,
    seed: Annotated[int, typer.Option(metavar="N")] = 1,
    workers: Annotated[int | None, typer.Option(min=1, max=512, metavar="N")] = None,
    lang: LangFlag = "",
) -> None:
    from pakka.lab.training.interface import TRAINING_PART, training_of

    game, _ = chosen_game(game)  # one network plays by all of a game's rules
    TRAINING_PART.require(find_game(game))
    require("train")
    from pakka.lab.training.saving import resume, save_checkpoint, save_weights
    from pakka.lab.training.trainer import new_run

    out = out or Path(f"{game}.npz")
    if out.is_dir():
        raise PakkaError("file_folder", path=str(out))
    checkpoint = out.with_name(f"{out.name}.checkpoint")
    run = new_run(game, seed, rounds or training_of(game).recipe.rounds)
    if checkpoint.exists():
        resume(run, checkpoint)
        _tell(lang, "resuming", run, checkpoint)
    save_checkpoint(run, checkpoint)  # a place that cannot be written shows now, not in an hour
    _run_steps(run, workers, checkpoint, lang)
    if run.done < run.steps:
        _tell(lang, "stopped", run, checkpoint)
        raise typer.Exit(INTERRUPTED)
    print(say(lang, "training.assessing"), file=sys.stderr)
    error, spread = (f"{figure:.2f}" for figure in save_weights(run, out))
    checkpoint.unlink()
    print(printable(say(lang, "training.saved", path=out, error=error, spread=spread)))


def _run_steps(run: "Run", workers: int | None, checkpoint: Path, language: str) -> None:
    """Train until the run is over or Ctrl-C is pressed, and keep its checkpoint fresh."""
    from concurrent.futures import ThreadPoolExecutor

    from rich.console import Console
    from rich.progress import Progress

    from pakka.lab.arena.workers import cores
    from pakka.lab.training.saving import save_checkpoint
    from pakka.lab.training.trainer import Trainer

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, disable=not console.is_interactive)
    with _deferred_interrupt() as stop, ThreadPoolExecutor(workers or cores()) as threads, bar:
        task = bar.add_task(
            say(language, "training.compiling"), total=run.steps, completed=run.done
        )
        trainer, due = Trainer(run, threads), monotonic() + CHECKPOINT_SECONDS
        while run.done < run.steps and not stop.is_set():
            trainer.step()
            bar.update(task, completed=run.done, description=say(language, "training.playing"))
            if monotonic() >= due:
                save_checkpoint(run, checkpoint)
                due = monotonic() + CHECKPOINT_SECONDS
                if bar.disable:
                    _tell(language, "progress", run, checkpoint)
        save_checkpoint(run, checkpoint)


@contextmanager
def _deferred_interrupt() -> Iterator[Event]:
    """Ctrl-C only sets the event, as a step cut in half could not be resumed."""
    asked = Event()
    before = signal.signal(signal.SIGINT, lambda *_: asked.set())
    try:
        yield asked
    finally:
        signal.signal(signal.SIGINT, before)


def _tell(language: str, what: str, run: "Run", checkpoint: Path) -> None:
    text = say(language, f"training.{what}", percent=100 * run.done // run.steps, path=checkpoint)
    print(printable(text), file=sys.stderr)
