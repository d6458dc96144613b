"""Each legal move beside the hint: its value, and why it is not the one to make."""

from dataclasses import dataclass, replace
from typing import Literal

from pakka.bots import move_values
from pakka.coach import hints
from pakka.coach.hints import Remark
from pakka.coach.review import judge
from pakka.engine.cards import Move
from pakka.engine.view import View


@dataclass(frozen=True, slots=True)
class Alternative:
    move: Move
    value: float  # as `pakka.move_values` gives it
    # A move is worse where a review would call it a mistake, and otherwise close.
    standing: Literal["best", "close", "worse"]
    fault: Remark | None  # of this move, and not of the hint's
    reason: Remark | None  # for the hint's move, rather than this one


def compare(view: View, move: Move) -> Alternative:
    best, value = hints.best_move(view), move_values(view)[move]
    if hints.kind(view, move) == hints.kind(view, best):
        return Alternative(move, value, "best", None, hints.merit(view, move))
    standing: Literal["close", "worse"] = "worse" if judge(view, move).is_mistake else "close"
    fault, reason = hints.fault(view, move, best), hints.merit(view, best, move)
    return Alternative(move, value, standing, fault, reason)


def alternatives(view: View) -> list[Alternative]:
    """One move of each kind: the hint's move first, and then by value.

    The hint's own reason is given once.
    """
    moves = {hints.kind(view, move): move for move in (*view.legal_moves, hints.best_move(view))}
    compared = (compare(view, move) for move in moves.values())
    best, *rest = sorted(compared, key=lambda each: (each.standing != "best", -each.value))
    no_news = best.reason, hints.remark("best_estimate")
    return [
        best,
        *(replace(each, reason=None) if each.reason in no_news else each for each in rest),
    ]
