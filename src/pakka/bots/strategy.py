"""What a level is: a way to rate moves."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from pakka.cards import Move
from pakka.games import View

# Of the legal moves worth a thought; the higher, the better.
Ratings: TypeAlias = Mapping[Move, float]
Strategy: TypeAlias = Callable[[Any], Ratings]  # takes its own game's view, of the seat in turn


def indifferent(view: View) -> Ratings:
    return dict.fromkeys(view.legal_moves, 0.0)
