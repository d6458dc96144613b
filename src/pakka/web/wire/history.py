"""A person's past matches, for our own client."""

from dataclasses import dataclass

from pakka.history import Career
from pakka.web.wire.public import Occupant


@dataclass(frozen=True, slots=True)
class PastMatch:
    table: str
    share: str  # the id for replay links
    game: str
    seats: list[Occupant]
    seat: int
    sides: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    rounds: int  # finished
    career: Career
    updated: float  # Unix time
