"""The replies of the public HTTP contract."""

from dataclasses import dataclass

from pakka.engine.options import Options
from pakka.service.tables.play import Status
from pakka.service.wire.games import GameEvent, GameView


@dataclass
class Seated:
    seat: int
    token: str


@dataclass
class Created:
    table: str
    seat: int
    token: str


@dataclass
class Committed:
    ply: int


@dataclass
class Occupant:
    """A person has a `name`, a bot has a `bot` level, and an empty seat has neither.

    A seat with both is a person's, for whom a bot stands in.
    """

    name: str | None
    bot: str | None


@dataclass
class TableState:
    table: str
    game: str
    rules: Options
    status: Status
    seats: list[Occupant]
    seat: int | None
    ply: int
    paused: bool
    view: GameView | None
    events: list[GameEvent] | None  # since `after`, if that was asked for


@dataclass
class TableSummary:
    table: str
    game: str
    rules: Options
    status: Status
    seats: list[Occupant]
    seat: int
    ply: int
    turn: int | None
    round: int  # 0 in the lobby
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    assisted: bool
    updated: float  # Unix time
