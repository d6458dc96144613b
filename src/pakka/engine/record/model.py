"""What a record holds."""

from dataclasses import dataclass
from typing import Final, NamedTuple, TypeAlias

from pakka.engine.cards import Cards, Move
from pakka.engine.options import Rules

FORMAT: Final = 1

Meta: TypeAlias = dict[str, object]  # any JSON that the record's writer wants to keep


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
    meta: Meta | None = None
