"""What the coach needs from a game. Each function sees the view of the seat in turn, no more."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeAlias

from pakka.engine.cards import Move
from pakka.engine.errors import Params
from pakka.engine.view import ViewT


@dataclass(frozen=True, slots=True)
class Remark:
    """A fact about a move. The catalogues hold its sentence, under `remark.CODE`."""

    code: str
    params: Params


Remarks: TypeAlias = Iterator[Remark]


def remark(code: str, **params: str | int) -> Remark:
    return Remark(code, params)


@dataclass(frozen=True, slots=True)
class Reasons(Generic[ViewT]):
    """A game's `hints` part. The game also needs a `network` part and the level `hard`."""

    merits: Callable[[ViewT, Move], Remarks]  # all that speaks for a move, the weightiest first
    faults: Callable[[ViewT, Move], Remarks]  # and against it
    # How many times the usual points hang on this choice; the estimates err in proportion.
    stake: Callable[[ViewT], int]
