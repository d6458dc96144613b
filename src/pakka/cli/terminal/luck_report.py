"""Luck and skill as lines of text."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Final

from rich.table import Table
from rich.text import Text

from pakka.cli.streams import printable
from pakka.cli.terminal.cells import line
from pakka.coach.grade import Grade
from pakka.coach.luck import Breakdown
from pakka.engine.words import say

BAR: Final = 20  # columns for the largest figure, on either side of the axis


def luck_lines(game: str, breakdown: Breakdown, language: str) -> Iterator[Text]:
    if breakdown.rounds:
        outcome = say(language, f"luck.outcome.{breakdown.outcome}", count=breakdown.rounds)
        yield line(f"{outcome} {_sentence(game, breakdown, language)}")
        yield from _bars(breakdown, language)


def grade_text(grade: Grade | None, language: str) -> str:
    if grade is None:
        return say(language, "grade.too_few")
    return say(language, "grade.given", grade=say(language, f"grade.{grade.name}"))


def summary_table(rows: Iterable[Mapping[str, object]], language: str) -> Table:
    table, figures = Table(box=None, pad_edge=False), ("margin", "cost", "luck")
    for column in ("file", "seat"):
        table.add_column(say(language, f"luck.column.{column}"), overflow="fold")
    for column in ("rounds", *figures):
        table.add_column(say(language, f"luck.column.{column}"), justify="right", no_wrap=True)
    for row in rows:
        texts = (row["file"], f"{row['seat']} {row['name'] or ''}"[:40], row["rounds"])
        table.add_row(
            *(Text(printable(str(text))) for text in texts),
            *(_number(row[figure], language) for figure in figures),
        )
    return table


def _sentence(game: str, breakdown: Breakdown, language: str) -> str:
    def size(points: float) -> str:
        return _number(abs(points), language)

    margin, luck, partner = breakdown.margin, breakdown.luck, breakdown.partner_cost
    result = "ahead" if margin > 0 else "behind" if margin < 0 else "even"
    return say(
        language,
        "luck.alone" if partner is None else "luck.in_team",
        result=say(language, f"luck.{result}.{game}", amount=size(margin)),
        own=size(breakdown.cost),
        partner=size(partner or 0),
        opponents=size(breakdown.opponents_cost),
        luck=say(language, "luck.bad" if luck < 0 else "luck.good", amount=size(luck)),
    )


def _bars(breakdown: Breakdown, language: str) -> Iterator[Text]:
    """What took from the margin goes left of the axis, and what added to it goes right."""
    parts = {
        "own": -breakdown.cost,
        "partner": None if breakdown.partner_cost is None else -breakdown.partner_cost,
        "opponents": breakdown.opponents_cost,
        "luck": breakdown.luck,
        "margin": breakdown.margin,
    }
    rows = {say(language, f"luck.part.{name}"): n for name, n in parts.items() if n is not None}
    width, largest = max(map(len, rows)), max(map(abs, rows.values())) or 1
    for label, points in rows.items():
        bar = "█" * round(BAR * abs(points) / largest)
        left, right, sign = (bar, "", "-") if points < 0 else ("", bar, "+" if points else "")
        start = f"  {label:<{width}} {sign + _number(abs(points), language):>7} "
        yield Text.assemble(start, (left.rjust(BAR), "red"), "│", (right, "green"))


def _number(points: object, language: str) -> str:
    return f"{points:.1f}".replace(".", say(language, "review.decimal_mark"))
