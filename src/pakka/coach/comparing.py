"""Each legal move beside the hint: its value, and why it is not the one to make."""

from dataclasses import dataclass
from typing import Literal

from pakka.coach import hints
from pakka.coach.hints import NO_REASON, Remark
from pakka.coach.review import Decision
from pakka.engine.cards import Cards, Move
from pakka.engine.view import View


@dataclass(frozen=True, slots=True)
class Alternative:
    move: Move
    value: float  # as `pakka.move_values` gives it
    standing: Literal["best", "close", "worse"]  # worse, if a review would call it a mistake
    fault: Remark | None  # of this move, and not of the hint's
    reason: Remark | None  # for the hint's move, rather than this one
    caution: Remark | None = None  # only of the hint's move: a price that its reason does not tell


@dataclass(frozen=True, slots=True)
class Explanation:
    """A move that was made, from all that its player knew."""

    seat: int
    hand: Cards
    move: Move
    remarks: list[Remark]  # what speaks for it, unless it is a mistake, and its price
    alternatives: list[Alternative]


def alternatives(view: View, including: Move | None = None) -> list[Alternative]:
    """One move of each kind: the hint's move first, and then by value."""
    decision = Decision(view)
    preferred = including or decision.best  # it stands for its kind
    moves = {hints.kind(view, move): move for move in (*view.legal_moves, preferred)}
    compared = (_beside_best(decision, move) for move in moves.values())
    return sorted(compared, key=lambda each: (each.standing != "best", -each.value))


def compare(view: View, move: Move) -> Alternative:
    return next(each for each in alternatives(view, move) if each.move == move)


def explain(view: View, move: Move) -> Explanation:
    assert view.turn is not None
    compared = alternatives(view, move)
    standing = next(each.standing for each in compared if each.move == move)
    reason = NO_REASON if standing == "worse" else hints.merit(view, move)
    remarks = [reason] if standing == "best" or reason != NO_REASON else []
    if caution := hints.caution(view, move, reason):
        remarks.append(caution)
    return Explanation(view.turn, view.hand, move, remarks, compared)


def _beside_best(decision: Decision, move: Move) -> Alternative:
    view, best, value = decision.view, decision.best, decision.values[move]
    if hints.kind(view, move) == hints.kind(view, best):
        reason = hints.merit(view, move)
        return Alternative(move, value, "best", None, reason, hints.caution(view, move, reason))
    is_mistake = decision.judge(move).is_mistake
    fault, reason = hints.difference(view, move, best, is_mistake=is_mistake)
    standing: Literal["close", "worse"] = "worse" if is_mistake else "close"
    return Alternative(move, value, standing, fault, None if reason == NO_REASON else reason)
