"""The score pad, for our own client. The browser keeps the rounds, and the server scores them."""

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Final, TypeAlias

from pydantic import Field

from pakka.pad import SCORERS
from pakka.tables.actions import Request
from pakka.tables.terms import Options
from pakka.web.wire.public import Problem

ROUNDS: Final = 2000  # nine players at the highest limit are out by then, a point at a time

if TYPE_CHECKING:
    Entry: TypeAlias = Any
    Result: TypeAlias = Any
else:
    _entries = reduce(or_, [scorer.entry_type for scorer in SCORERS.values()])
    Entry = Annotated[_entries, Field(discriminator="game")]
    Result = reduce(or_, [scorer.result_type for scorer in SCORERS.values()])


class PadRequest(Request):
    game: str
    rules: Options
    dealer: int  # of the first round
    rounds: list[Entry] = Field(max_length=ROUNDS)


@dataclass(frozen=True, slots=True)
class PadLine:
    dealer: int
    result: Result
    scores: tuple[int, ...]  # by seat, after the round
    went_out: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PadSheet:
    lines: list[PadLine]
    fault: Problem | None  # why the round after the last line is impossible; the rest wait for it
    sides: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    still_in: tuple[int, ...]
    winners: tuple[int, ...]
    dealer: int  # of the next round
