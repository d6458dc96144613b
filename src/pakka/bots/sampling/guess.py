"""What each game works out from a view."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pakka.engine.cards import Card, Cards, Move
from pakka.engine.dealing import Seats, clockwise
from pakka.engine.state import MatchState
from pakka.engine.view import View


class Guess(NamedTuple):
    """A deal, and the moves that lead from it to the view."""

    seats: Seats  # dealt in
    deck: Cards
    moves: tuple[Move, ...]
    state: MatchState  # as far as the view tells it


def undealt(hands: Mapping[int, Sequence[Card]], dealer: int) -> Cards:
    """G3 backwards: the top of a deck that deals `hands`."""
    order = clockwise(tuple(hands), dealer + 1)
    return tuple(card for lap in zip(*(hands[s] for s in order), strict=True) for card in lap)


def state_in(view: View, playing: Seats) -> MatchState:
    """A view lacks the last round's points and the order of going out, which no rule needs."""
    out = tuple(seat for seat in range(len(view.scores)) if seat not in playing)
    return MatchState(view.scores, (0,) * len(view.scores), out, view.winners)
