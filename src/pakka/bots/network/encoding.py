"""How `hard` writes cards, moves and positions as whole numbers.

Every function here, and in each game's `flat_round` and `features`, is run by CPython in play and
compiled by Numba in training. So they use nothing but integers, tuples and indexing.
"""

from typing import Final, Protocol, TypeAlias

from pakka.engine.cards import KEEP, RANK, STOCK, SWAP, Move

# Suits never matter, so an action is a rank, from 0 for a two to 12 for an ace, or a word.
RANKS: Final = 13
TEN, JACK, QUEEN, KING, ACE = range(8, RANKS)
FIRST_WORD, SECOND_WORD = RANKS, RANKS + 1
ACTIONS: Final = RANKS + 2
_WORDS: Final = {STOCK: FIRST_WORD, KEEP: FIRST_WORD, SWAP: SECOND_WORD}
ACTION: Final[dict[Move, int]] = {card: rank - 2 for card, rank in RANK.items()} | _WORDS

TURN: Final = 0  # the index of the seat to move in every `FlatRound`
OVER: Final = -1  # what stands there once the round has ended
LONGEST_ROUND: Final = 128  # in moves, with room to spare

# A number from 0 to 15 for each action, in four bits each, such as a hand's cards by rank.
Counts: TypeAlias = int
ONE_OF_EACH: Final[Counts] = 0x1111111111111


class FlatRound(Protocol):
    """A round as a list or an array of integers. Each game's `flat_round` names the indices."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


def one(action: int) -> Counts:
    return 1 << 4 * action


def count(counts: Counts, action: int) -> int:
    return counts >> 4 * action & 15


def with_count(counts: Counts, action: int, number: int) -> Counts:
    return counts & ~(15 * one(action)) | number * one(action)


def from_rank(counts: Counts, rank: int) -> Counts:
    """The cards of `rank` and above."""
    return counts >> 4 * rank << 4 * rank
