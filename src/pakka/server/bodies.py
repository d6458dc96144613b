"""The bodies and messages that only the server has: the public contract's, and the socket's."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from pakka.service.errors import Problem
from pakka.service.limits import NAME_LENGTH
from pakka.service.pace import DEFAULT_PACE, Pace

Name: TypeAlias = Annotated[str, Field(max_length=NAME_LENGTH)]


class StrictModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class NewTable(StrictModel):
    game: str = Field(examples=["rassi"])
    name: Name
    rules: dict[str, StrictInt | StrictBool] = Field(
        default={}, description="Options left out have their defaults."
    )
    bots: dict[int, str] = Field(default={}, description="Seat to level.")
    pace: Pace = DEFAULT_PACE
    password: str | None = Field(default=None, description="If the server asks for one.")


class Guest(StrictModel):
    name: Name


class MoveRequest(StrictModel):
    ply: Annotated[StrictInt, Field(ge=0, description="The table's `ply` before this move.")]
    move: Annotated[str, Field(max_length=40)]


class Hello(StrictModel):
    """A socket's first message. Each later one is a `MoveRequest`."""

    token: str | None
    ply: int | None = None
    stamp: str = ""
    looking: int | None = None


@dataclass
class Answer:
    """To a move sent on a socket. Moves are answered in their order."""

    refusal: Problem | None  # null once the move is committed


@dataclass
class Closing:
    """A socket's last message, if the server closes it for a reason."""

    error: Problem
