"""A hint: what `hard` would play from the same view, and why."""

from dataclasses import dataclass

from pakka.bots import bot
from pakka.coach.reasons import HINTS_PART, Remark, merit
from pakka.engine.cards import Move
from pakka.engine.registry import find_game
from pakka.engine.view import View


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Remark


def best_move(view: View) -> Move:
    """Always the same for one view, so that a review never faults a hint."""
    return bot("hard", seed=0).choose(view)


def hint(view: View) -> Hint:
    HINTS_PART.require(find_game(view.game))
    move = best_move(view)
    return Hint(move, merit(view, move))
