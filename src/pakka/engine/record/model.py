"""What a record holds."""

from dataclasses import dataclass
from typing import Final, NamedTuple, TypeAlias

from pakka.engine.cards import Cards, Move
from pakka.engine.options import Rules

FORMAT: Final = 1

# The most that a record may hold. Each is far above any real match.
MAX_MEGABYTES: Final = 8
MAX_BYTES: Final = MAX_MEGABYTES * 1_000_000
MAX_ROUNDS: Final = 10_000
MAX_DEPTH: Final = 32  # lists and objects inside one another
MAX_DIGITS: Final = 300  # of a whole number; any JSON reader can still hold it as a float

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
