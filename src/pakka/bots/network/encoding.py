"""How `hard` writes cards, moves and positions as whole numbers.

Every function here, and in each game's `flat_round` and `features`, is run by CPython in play and
compiled by Numba in training. So they use nothing but integers, tuples and indexing.
"""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeAlias

from pakka.engine.cards import KEEP, RANK, STOCK, SWAP, Move

# Suits never matter, so an action is a rank, from 0 for a two to 12 for an ace, or a word.
RANKS: Final = 13
TEN, JACK, QUEEN, KING, ACE = range(8, RANKS)
FIRST_WORD, SECOND_WORD = RANKS, RANKS + 1
ACTIONS: Final = RANKS + 2
ACTION: Final[dict[Move, int]] = {card: rank - 2 for card, rank in RANK.items()} | {
    STOCK: FIRST_WORD,
    KEEP: FIRST_WORD,
    SWAP: SECOND_WORD,
}

# A round as a flat row of integers: a list in play, an array in training. Each game's ledger
# names the places. The first is the seat to move.
FlatRound: TypeAlias = Any
TURN: Final = 0
OVER: Final = -1

# A tally holds a number from 0 to 15 for each action, in four bits each. A hand is one.
Counts: TypeAlias = int
ONE_OF_EACH: Final[Counts] = 0x1111111111111


def one(action: int) -> Counts:
    return 1 << 4 * action


def count(tally: Counts, action: int) -> int:
    return tally >> 4 * action & 15


def with_count(tally: Counts, action: int, number: int) -> Counts:
    return tally & ~(15 * one(action)) | number * one(action)


def from_rank(tally: Counts, rank: int) -> Counts:
    """The cards of `rank` and above."""
    return tally >> 4 * rank << 4 * rank


# A feature is one of a few cases: which case holds, and how many there are.
Feature: TypeAlias = tuple[int, int]
Features: TypeAlias = tuple[Feature, ...]


def upto(number: int, most: int) -> Feature:
    return max(0, min(number, most)), most + 1


def flag(holds: bool) -> Feature:
    return 1 if holds else 0, 2


def cross(first: Feature, second: Feature) -> Feature:
    """A case for each pair of cases."""
    return first[0] * second[1] + second[0], first[1] * second[1]


class FeatureSet(NamedTuple):
    """What a network is told of a position."""

    context: Callable[[FlatRound], Features]
    holding: Callable[[FlatRound, int], Features]  # of each rank in turn, all into the same weights
    candidate: Callable[[FlatRound, int], Features]  # of the action that is being weighed
