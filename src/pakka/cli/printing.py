"""`pakka replay` and `pakka rules`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from pakka.cli.language import LangFlag
from pakka.cli.rule_flags import PresetFlag, RuleFlags, chosen_game
from pakka.engine.match import from_record
from pakka.engine.record.files import read_file


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    as_json: Annotated[bool, typer.Option("--json")] = False,
    lang: LangFlag = "",
) -> None:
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


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    preset: PresetFlag = "standard",
    rule: RuleFlags = None,
    lang: LangFlag = "",
) -> None:
    from pakka.cli.terminal.book import book_blocks
    from pakka.cli.terminal.screen import new_console
    from pakka.coach.rulebook import rule_book

    book = rule_book(*chosen_game(game, preset, rule), lang)
    new_console().print(*book_blocks(book))
