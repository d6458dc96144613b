"""A person's matches, for our own client."""

from dataclasses import dataclass
from typing import Literal

from pakka.engine.options import Options
from pakka.service.wire.public import Occupant, TableSummary


@dataclass
class Career:
    """One match's part in a player's totals."""

    verdict: Literal["won", "lost", "unfinished", "left"]  # left: the seat is no longer theirs
    level: str | None  # of the weakest opponent; null if a person was among them
    unassisted: bool  # no hint, undo or known deck, no bot finished it, and no device was shared
    given: list[str]  # heavy losses, such as a Lappi; at most one a round
    got: list[str]


@dataclass
class PastMatch:
    table: str
    share: str  # the id for replay links
    game: str
    rules: Options
    seats: list[Occupant]
    seat: int
    sides: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]  # for someone who left, as they then stood; empty if that is not known
    rounds: int  # finished
    running: bool  # the others play on
    career: Career
    one_device: bool  # all its people played on the reader's device
    winners: tuple[int, ...]
    assisted: bool
    is_own: bool  # nobody else has played in it, so it can be deleted
    updated: float  # Unix time


@dataclass
class HistoryPage:
    matches: list[PastMatch]
    more: bool  # there is a later page


@dataclass
class UnfinishedMatch(TableSummary):
    displaced: bool  # `seat` has gone to another browser, and can be taken back
    one_device: bool
