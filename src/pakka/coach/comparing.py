"""Each legal move beside the hint: its value, and why it is not the one to make."""

from dataclasses import dataclass, replace
from math import inf
from typing import Final, Literal

from pakka.bots import move_values
from pakka.coach import hints
from pakka.coach.hints import Remark
from pakka.coach.review import judge
from pakka.engine.cards import Cards, Move
from pakka.engine.view import View

SHOWN_DIGITS: Final = 2  # of a value, after the decimal mark
NO_REASON: Final = hints.remark("best_estimate")


@dataclass(frozen=True, slots=True)
class Alternative:
    move: Move
    value: float  # as `pakka.move_values` gives it
    # A move is worse if a review would call it a mistake and every close move has a higher value.
    standing: Literal["best", "close", "worse"]
    fault: Remark | None  # of this move, and not of the hint's
    reason: Remark | None  # for the hint's move, rather than this one


@dataclass(frozen=True, slots=True)
class Explanation:
    """A move that was made, from all that its player knew."""

    seat: int
    hand: Cards
    move: Move
    remarks: list[Remark]  # what speaks for it, if anything does, and its price
    alternatives: list[Alternative]


def alternatives(view: View, including: Move | None = None) -> list[Alternative]:
    """One move of each kind: the hint's move first, and then by value."""
    best = hints.best_move(view)
    moves = {hints.kind(view, move): move for move in (*view.legal_moves, including or best)}
    compared = [_beside(view, move, best) for move in moves.values()]
    compared.sort(key=lambda each: (each.standing != "best", -each.value))
    close = (_shown_value(each) for each in compared if each.standing == "close")
    lowest_close = min(close, default=inf)
    return [
        replace(each, standing="close")
        if each.standing == "worse" and _shown_value(each) >= lowest_close
        else each
        for each in compared
    ]


def compare(view: View, move: Move) -> Alternative:
    return next(each for each in alternatives(view, move) if each.move == move)


def explain(view: View, move: Move) -> Explanation:
    assert view.turn is not None
    reason = hints.merit(view, move)
    is_hint = hints.kind(view, move) == hints.kind(view, hints.best_move(view))
    remarks = [reason] if is_hint or reason != NO_REASON else []
    if caution := hints.caution(view, move, reason):
        remarks.append(caution)
    return Explanation(view.turn, view.hand, move, remarks, alternatives(view, move))


def _beside(view: View, move: Move, best: Move) -> Alternative:
    value = move_values(view)[move]
    if hints.kind(view, move) == hints.kind(view, best):
        return Alternative(move, value, "best", None, hints.merit(view, move))
    standing: Literal["close", "worse"] = "worse" if judge(view, move).is_mistake else "close"
    fault, reason = hints.fault(view, move, best), hints.merit(view, best, move)
    if reason == NO_REASON:
        return Alternative(move, value, standing, fault or hints.contrast(view, move, best), None)
    return Alternative(move, value, standing, fault, reason)


def _shown_value(alternative: Alternative) -> float:
    return round(alternative.value, SHOWN_DIGITS)
