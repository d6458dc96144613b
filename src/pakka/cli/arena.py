"""`pakka arena`."""

import json
import secrets
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Final

import typer

from pakka.cli.language import LangFlag
from pakka.cli.rule_flags import PresetFlag, RuleFlags, chosen_game
from pakka.engine.errors import PakkaError

DEFAULT_DECKS: Final = 500
INTERRUPTED: Final = 130
BOT_HELP: Final = "A level, ismcts:N or module:Class; or a team of two, as in normal+easy."
DECKS_HELP: Final = f"Single rounds, each from every side; {DEFAULT_DECKS} by default."


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game to play.")],
    first: Annotated[str, typer.Argument(metavar="BOT", help=BOT_HELP)],
    second: Annotated[str, typer.Argument(metavar="BOT", help="The bot in all the other seats.")],
    preset: PresetFlag = "standard",
    rule: RuleFlags = None,
    decks: Annotated[int | None, typer.Option(min=1, help=DECKS_HELP)] = None,
    matches: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Whole matches instead.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Repeats a duel; drawn by default.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", max=512, help="Local processes; one a core by default."),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep every record there.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    language: LangFlag = "",
) -> None:
    """Measure one bot against another."""
    from pakka.lab.arena.duel import Duel
    from pakka.lab.arena.report import report
    from pakka.lab.arena.running import run_duel
    from pakka.lab.arena.workers import cluster, cores, local

    if decks and matches:
        raise PakkaError("either_flag", one="--decks", other="--matches")
    if workers and scheduler is not None:
        raise PakkaError("either_flag", one="--workers", other="--scheduler")
    (game, rules), trials = chosen_game(game, preset, rule), matches or decks or DEFAULT_DECKS
    seed = secrets.randbits(48) if seed is None else seed
    with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the result
        duel = Duel(game, rules, first, second, trials, seed, bool(matches), bool(save))
        pool = local(min(workers or cores(), trials)) if scheduler is None else cluster(scheduler)
        results, finished = run_duel(duel, pool, save, language)
    if results.trials:
        print(json.dumps(results.document(), indent=1) if as_json else report(results, language))
    if not finished:
        raise typer.Exit(INTERRUPTED)
