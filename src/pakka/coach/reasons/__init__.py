"""Why a move is good or bad, in facts that its player can check against the table."""

from collections.abc import Iterable

from pakka.coach.reasons.model import Reasons, Remark, remark
from pakka.engine.cards import RANK, Move
from pakka.engine.registry import Part, find_game
from pakka.engine.view import View

__all__ = ["HINTS_PART", "Remark", "fault", "has_choice", "is_alike", "merit", "stake"]


HINTS_PART: Part[Reasons[View]] = Part("hints")


def is_alike(move: Move, other: Move) -> bool:
    """G5: suits never matter."""
    return RANK.get(move, move) == RANK.get(other, other)


def has_choice(view: View) -> bool:
    return not all(is_alike(move, view.legal_moves[0]) for move in view.legal_moves)


def stake(view: View) -> int:
    return HINTS_PART.of(find_game(view.game)).stake(view)


def merit(view: View, move: Move, rather_than: Move | None = None) -> Remark:
    """The best thing to say for `move`: if possible, one that sets it apart from `rather_than`."""
    merits = HINTS_PART.of(find_game(view.game)).merits
    own = list(merits(view, move))
    rival = merits(view, rather_than) if rather_than else ()
    fallback = "best_estimate" if has_choice(view) else "no_choice"
    return _first_apart(own, rival) or remark(fallback)


def fault(view: View, move: Move, rather_than: Move) -> Remark | None:
    """What is wrong with `move` and not with `rather_than`, if there is a name for it."""
    faults = HINTS_PART.of(find_game(view.game)).faults
    return _first_apart(faults(view, move), faults(view, rather_than))


def _first_apart(remarks: Iterable[Remark], others: Iterable[Remark]) -> Remark | None:
    shared = {other.code for other in others}
    return next((each for each in remarks if each.code not in shared), None)
