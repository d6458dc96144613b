"""`pakka review`."""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pakka.bots.recorded import first_person
from pakka.cli.language import LangFlag
from pakka.cli.streams import printable
from pakka.engine.dealing import checked_seat
from pakka.engine.errors import PakkaError
from pakka.engine.match import from_record
from pakka.engine.record import Record
from pakka.engine.record.files import read_file

if TYPE_CHECKING:
    from rich.text import Text


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE_OR_FOLDER")],
    seat: Annotated[int | None, typer.Option(metavar="N")] = None,
    summary: Annotated[bool, typer.Option("--summary")] = False,
    as_json: Annotated[bool, typer.Option("--json")] = False,
    lang: LangFlag = "",
) -> None:
    from pakka.cli.terminal.luck_report import summary_table
    from pakka.cli.terminal.screen import new_console
    from pakka.coach.decisions import decision_rows, summary_rows

    records, all_read = (
        _read_folder(file, seat, lang) if file.is_dir() else ({file: read_file(file)}, True)
    )
    rows_of = partial(summary_rows, decimals=4 if as_json else 1) if summary else decision_rows
    rows = (
        {"file": path.name, **row}
        for path, record in records.items()
        for row in rows_of(record, seat)
    )
    if as_json:
        print("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]")
    elif summary:
        new_console().print(summary_table(rows, lang))
    else:
        console, record = new_console(), records.get(file)
        for line in _report(record, seat, lang) if record else _folder_report(records, seat, lang):
            console.print(line)
    if not all_read:
        raise typer.Exit(2)


def _seat(record: Record, asked: int | None) -> int:
    return first_person(record) if asked is None else asked


def _read_folder(folder: Path, seat: int | None, language: str) -> tuple[dict[Path, Record], bool]:
    """The records that can be reviewed, and whether those are all. The rest are named."""
    files, records = sorted(folder.glob("*.json")), {}
    if not files:
        raise PakkaError("no_records", path=str(folder))
    for file in files:
        try:
            record = read_file(file)
            checked_seat(_seat(record, seat), len(from_record(record).scores))
            records[file] = record
        except PakkaError as error:
            refusal = PakkaError("in_file", path=file.name, cause=error.message(language))
            print(f"pakka: {printable(refusal.message(language))}", file=sys.stderr)
    return records, len(records) == len(files)


def _report(record: Record, seat: int | None, language: str) -> Iterator["Text"]:
    from pakka.cli.terminal.report import report
    from pakka.coach.review import review as review_of

    return report(record, review_of(record, _seat(record, seat)), language)


def _folder_report(
    records: dict[Path, Record], seat: int | None, language: str
) -> Iterator["Text"]:
    """A line for each match, and what to work on in each game."""
    from pakka.cli.terminal.cells import line
    from pakka.cli.terminal.luck_report import grade_text
    from pakka.cli.terminal.report import place_of, totals, weakness_lines
    from pakka.cli.terminal.texts import Texts
    from pakka.coach.review import Mistake
    from pakka.coach.review import review as review_of

    texts = Texts(language, (), None)
    sources: dict[int, str] = {}  # the file of each mistake, by its id
    by_game: dict[str, list[Mistake]] = {}
    for file, record in records.items():
        reviewed, name = review_of(record, _seat(record, seat)), printable(file.name)
        yield line(f"{name}: {totals(reviewed, texts)} · {grade_text(reviewed.grade, language)}")
        by_game.setdefault(record.game, []).extend(reviewed.mistakes)
        sources |= dict.fromkeys(map(id, reviewed.mistakes), name)
    for mistakes in by_game.values():
        yield from weakness_lines(
            mistakes, texts, lambda each: f"{sources[id(each)]}: {place_of(texts, each)}"
        )
