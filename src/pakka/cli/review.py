"""`pakka review`."""

from pathlib import Path
from typing import Annotated

import typer

from pakka.cli.language import LangFlag
from pakka.engine.record.files import read_file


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
