"""What a level is: a way to rate moves."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from pakka.engine.cards import Move
from pakka.engine.view import View, ViewT

# Of the legal moves worth a thought; the higher, the better.
Ratings: TypeAlias = Mapping[Move, float]
Strategy: TypeAlias = Callable[[ViewT], Ratings]  # takes the view of the seat in turn


def indifferent(view: View) -> Ratings:
    return dict.fromkeys(view.legal_moves, 0.0)
