"""A game in numbers: a view as a vector, and a move as an action."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from operator import index
from typing import Generic, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pakka.engine.cards import MOVES, ORDER, Move
from pakka.engine.errors import IllegalMove, PakkaError, quoted
from pakka.engine.options import Rules, RulesT
from pakka.engine.registry import Part, find_game
from pakka.engine.view import View, ViewT

Starts: TypeAlias = dict[str, int]  # where each part begins in the vector


class Segment(NamedTuple):
    shape: tuple[int, ...]
    high: int = 1  # at most 255, as the vector is filled as bytes


@dataclass(frozen=True, slots=True)
class Encoding(Generic[RulesT, ViewT]):
    """A game's `encoding` part."""

    parts: Callable[[RulesT], dict[str, Segment]]
    write: Callable[[ViewT, bytearray, Starts], None]
    payoff_range: Callable[[RulesT], tuple[float, float]]  # the worst and the best of `payoffs`
    players: tuple[int, int]  # the fewest and the most, under any rules


ENCODING_PART: Part[Encoding[Rules, View]] = Part("encoding")


class Vectors:
    """Makes the observation vectors of one game under one set of rules."""

    def __init__(self, encoding: Encoding[Rules, View], rules: Rules) -> None:
        self.parts = encoding.parts(rules)
        self.slices: dict[str, slice] = {}
        highs: list[int] = []
        for name, (shape, high) in self.parts.items():
            self.slices[name] = slice(len(highs), len(highs) + prod(shape))
            highs += [high] * prod(shape)
        self.high = np.array(highs, np.float32)
        self._starts = {name: span.start for name, span in self.slices.items()}
        self._write = encoding.write

    def of(self, view: View) -> NDArray[np.float32]:
        cells = bytearray(len(self.high))  # far quicker to fill one by one than an array
        self._write(view, cells, self._starts)
        return np.frombuffer(cells, np.uint8).astype(np.float32)


@lru_cache(maxsize=64)
def vectors_of(game: str, rules: Rules) -> Vectors:
    return Vectors(ENCODING_PART.of(find_game(game)), rules)


def encode(view: View) -> NDArray[np.float32]:
    """The vector that the environments give as the observation of `view`."""
    if not isinstance(view, View):
        raise PakkaError("not_a_view", value=quoted(view))
    return vectors_of(view.game, view.rules).of(view)


def action_mask(view: View) -> NDArray[np.int8]:
    mask = bytearray(len(MOVES))
    for move in view.legal_moves:
        mask[ORDER[move]] = 1
    return np.frombuffer(mask, np.int8)


def action_number(action: SupportsIndex) -> int:
    """Unlike `int`, it refuses a float rather than cutting off its fraction."""
    try:
        return index(action)
    except TypeError:
        raise IllegalMove("bad_action", value=quoted(action)) from None


def move_of(action: SupportsIndex) -> Move:
    """An action is a move's place in the order of G6."""
    number = action_number(action)
    if not 0 <= number < len(MOVES):
        raise IllegalMove("unknown_move", text=quoted(number))
    return MOVES[number]
