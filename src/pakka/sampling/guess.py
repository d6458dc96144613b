"""What each game works out from a view."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pakka.cards import Card, Cards, Move
from pakka.games.dealing import clockwise
from pakka.games.game import Seats


class Guess(NamedTuple):
    """A deal, and the moves that lead from it to the view."""

    seats: Seats  # dealt in
    deck: Cards
    moves: tuple[Move, ...]


def undealt(hands: Mapping[int, Sequence[Card]], dealer: int) -> Cards:
    """G3 backwards: the top of a deck that deals `hands`."""
    order = clockwise(tuple(hands), dealer + 1)
    return tuple(card for lap in zip(*(hands[s] for s in order), strict=True) for card in lap)
