"""What a network is told of a position. Numba compiles these too, as it does `encoding`."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from pakka.bots.network.encoding import FlatRound

# A feature is one of a few cases: which case holds, and how many there are.
Feature: TypeAlias = tuple[int, int]
Features: TypeAlias = tuple[Feature, ...]


def clamp(number: int, most: int) -> Feature:
    """A case for each number from 0 to `most`. Those outside count as the nearest."""
    return max(0, min(number, most)), most + 1


def flag(holds: int) -> Feature:
    return 1 if holds else 0, 2


def cross(first: Feature, second: Feature) -> Feature:
    """A case for each pair of cases."""
    return first[0] * second[1] + second[0], first[1] * second[1]


class Inputs(NamedTuple):
    context: Callable[[FlatRound], Features]  # of the position as a whole
    holding: Callable[[FlatRound, int], Features]  # of each rank in turn, all into the same weights
    candidate: Callable[[FlatRound, int], Features]  # of the action that is being weighed
