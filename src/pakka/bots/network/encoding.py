"""How `hard` writes cards, moves and positions as whole numbers.

Every function here, and in each game's `flat_round` and `features`, is run by CPython in play and
compiled by Numba in training. So they use nothing but integers, tuples and indexing.
"""

from typing import Any, Final, TypeAlias

from pakka.engine.cards import KEEP, RANK, STOCK, SWAP, Move

# Suits never matter, so an action is a rank, from 0 for a two to 12 for an ace, or a word.
RANKS: Final = 13
TEN, JACK, QUEEN, KING, ACE = range(8, RANKS)
FIRST_WORD, SECOND_WORD = RANKS, RANKS + 1
ACTIONS: Final = RANKS + 2
_WORDS: Final = {STOCK: FIRST_WORD, KEEP: FIRST_WORD, SWAP: SECOND_WORD}
ACTION: Final[dict[Move, int]] = {card: rank - 2 for card, rank in RANK.items()} | _WORDS

# A round as a flat row of integers: a list in play, an array in training. Each game's
# `flat_round` names the places. The first is the seat to move.
FlatRound: TypeAlias = Any
TURN: Final = 0
OVER: Final = -1

# A number from 0 to 15 for each action, in four bits each. A hand is kept so, for one.
Counts: TypeAlias = int
ONE_OF_EACH: Final[Counts] = 0x1111111111111


def one(action: int) -> Counts:
    return 1 << 4 * action


def count(counts: Counts, action: int) -> int:
    return counts >> 4 * action & 15


def with_count(counts: Counts, action: int, number: int) -> Counts:
    return counts & ~(15 * one(action)) | number * one(action)


def from_rank(counts: Counts, rank: int) -> Counts:
    """The cards of `rank` and above."""
    return counts >> 4 * rank << 4 * rank
