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


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    first: Annotated[str, typer.Argument(metavar="BOT")],
    second: Annotated[str, typer.Argument(metavar="BOT")],
    more: Annotated[list[str] | None, typer.Argument(metavar="BOT…")] = None,
    preset: PresetFlag = "standard",
    rule: RuleFlags = None,
    decks: Annotated[int | None, typer.Option(min=1, metavar="N")] = None,
    matches: Annotated[int | None, typer.Option(min=1, metavar="N")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N")] = None,
    workers: Annotated[int | None, typer.Option(min=1, metavar="N", max=512)] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FOLDER")] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    lang: LangFlag = "",
) -> None:
    from pakka.lab.arena.duel import Duel
    from pakka.lab.arena.report import cross_table, report, warnings
    from pakka.lab.arena.round_robin import RoundRobin, duels_of
    from pakka.lab.arena.running import run_duels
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
        duels = duels_of(duel, [first, second, *more]) if more else [duel]
        played, finished = run_duels(duels, pool, save, lang)
    for warning in warnings(played, lang):
        print(warning, file=sys.stderr)
    if not more and played[0].trials:
        print(json.dumps(played[0].document(), indent=1) if as_json else report(played[0], lang))
    elif whole := [results for results in played if len(results.trials) == trials]:
        robin = RoundRobin(whole)
        print(json.dumps(robin.document(), indent=1) if as_json else cross_table(robin, lang))
    if not finished:
        raise typer.Exit(INTERRUPTED)
