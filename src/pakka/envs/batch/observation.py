"""How a game declares its observation in ranks."""

from collections.abc import Callable, Mapping
from itertools import accumulate
from math import prod
from typing import NamedTuple, TypeAlias

from pakka.bots.network.encoding import FlatRound
from pakka.bots.network.numpy_pass import Floats
from pakka.engine.registry import Part

Shapes: TypeAlias = Mapping[str, tuple[int, ...]]  # of the parts, in their order
Writer: TypeAlias = Callable[[FlatRound, Floats], None]


class Observation(NamedTuple):
    """A game's `observation` part. It has one layout under all rules."""

    shapes: Shapes
    # Writes what the seat to move knows into zeros, as numbers from 0 to 1. Python runs it for a
    # view and Numba for a batch, so it is written as plainly as the game's `flat_round`.
    write: Writer

    @property
    def size(self) -> int:
        return sum(map(prod, self.shapes.values()))


OBSERVATION_PART: Part[Observation] = Part("observation")


def starts(shapes: Shapes) -> list[int]:
    """Where each part begins."""
    return [0, *accumulate(map(prod, shapes.values()))][:-1]
