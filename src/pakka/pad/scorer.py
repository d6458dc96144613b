"""What the score pad needs from a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pakka.games.game import Scores, Seats


@dataclass(frozen=True, slots=True)
class Scorer:
    entry_type: type  # what people note of a round
    result_type: type
    # Of the rules, the seats still in and an entry. It refuses what no round could come to.
    result: Callable[[Any, Seats, Any], Any]
    scored: Callable[[Scores, Any], Scores]
