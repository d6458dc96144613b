"""`pakka replay`, `pakka review` and `pakka rules`: the commands that print and ask nothing."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from pakka.cli.language import LangFlag
from pakka.cli.rule_flags import GAME_NAMES, PresetFlag, RuleFlags, chosen_game
from pakka.engine.match import from_record
from pakka.engine.record.files import read_file


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved match.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only the results, scores and winners.")
    ] = False,
    lang: LangFlag = "",
) -> None:
    """Print a saved match, trick by trick."""
    record = read_file(file)
    match = from_record(record)  # finds any fault before a line is printed
    if as_json:
        results = [asdict(result) for result in match.results]
        print(json.dumps({"results": results, "scores": match.scores, "winners": match.winners}))
        return

    from pakka.cli.terminal.screen import new_console
    from pakka.cli.terminal.transcript import transcript

    console = new_console()
    for line in transcript(record, lang):
        console.print(line)


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved match.")],
    seat: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Whose play to review, from 0; by default the first person's."
        ),
    ] = None,
    lang: LangFlag = "",
) -> None:
    """Find the costliest decisions of one seat in a saved match."""
    from pakka.bots.recorded import first_person
    from pakka.cli.terminal.report import report
    from pakka.cli.terminal.screen import new_console
    from pakka.coach.review import review as review_of

    record = read_file(file)
    reviewed = review_of(record, first_person(record) if seat is None else seat)
    console = new_console()
    for line in report(record, reviewed, lang):
        console.print(line)


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{GAME_NAMES}.")],
    preset: PresetFlag = "standard",
    rule: RuleFlags = None,
    lang: LangFlag = "",
) -> None:
    """Print a game's rules."""
    from pakka.cli.terminal.book import book_blocks
    from pakka.cli.terminal.screen import new_console
    from pakka.coach.rulebook import rule_book

    book = rule_book(*chosen_game(game, preset, rule), lang)
    new_console().print(*book_blocks(book))
