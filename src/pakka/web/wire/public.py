"""The bodies of the public HTTP contract."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, StrictInt

from pakka.errors import Params
from pakka.tables.actions import Request
from pakka.tables.terms import DEFAULT_PACE, Name, Options, Pace, Status
from pakka.web.wire.games import GameEvent, GameView


class NewTable(Request):
    game: str = Field(examples=["rassi"])
    name: Name
    rules: Options = Field(default={}, description="Options left out have their defaults.")
    bots: dict[int, str] = Field(default={}, description="Seat to level.")
    pace: Pace = DEFAULT_PACE
    password: str | None = Field(default=None, description="If the server asks for one.")


class Guest(Request):
    name: Name


class MoveRequest(Request):
    ply: Annotated[StrictInt, Field(ge=0, description="The table's `ply` before this move.")]
    move: Annotated[str, Field(max_length=40)]


@dataclass(frozen=True, slots=True)
class Problem:
    """An error. The catalogues have a sentence for each code, under `error.CODE`."""

    code: str
    params: Params
    message: str


@dataclass(frozen=True, slots=True)
class Seated:
    seat: int
    token: str


@dataclass(frozen=True, slots=True)
class Created:
    table: str
    seat: int
    token: str


@dataclass(frozen=True, slots=True)
class Committed:
    ply: int


@dataclass(frozen=True, slots=True)
class Occupant:
    """A person has a `name`, a bot has a `bot` level, and an empty seat has neither.

    A seat with both is a person's, for whom a bot stands in.
    """

    name: str | None
    bot: str | None


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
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
