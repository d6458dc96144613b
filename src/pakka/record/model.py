"""What a record holds."""

from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from pakka.cards import Cards, Move
from pakka.games.options import Rules

FORMAT: Final = 1


class RoundRecord(NamedTuple):
    deck: Cards
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    rules: Rules
    dealer: int  # of the first round
    rounds: tuple[RoundRecord, ...]
    names: tuple[str, ...] | None = None  # one for each seat
    meta: dict[str, Any] | None = None
