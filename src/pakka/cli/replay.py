"""`pakka replay`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from pakka.cli.language import LangFlag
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
