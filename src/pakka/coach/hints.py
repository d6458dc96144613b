"""Hints: what `hard` would play from a view, and facts for and against a move.

The facts are ones that the player can check against the table.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Final, Generic, NamedTuple, TypeAlias

from pakka.bots import bot
from pakka.engine.cards import RANK, Move
from pakka.engine.errors import Params
from pakka.engine.registry import Part, find_game
from pakka.engine.view import View, ViewT


@dataclass(frozen=True, slots=True)
class Remark:
    """A fact about a move. The catalogues hold its sentence, under `remark.CODE`."""

    code: str
    params: Params


Remarks: TypeAlias = Iterator[Remark]


def remark(code: str, **params: str | int) -> Remark:
    return Remark(code, params)


NO_REASON: Final = remark("best_estimate")
ALIKE: Final = "much_alike"  # the code of a contrast that finds no difference


class Theme(NamedTuple):
    """A kind of mistake. The catalogues have its title, under `theme.NAME`."""

    name: str
    lesson: str


@dataclass(frozen=True, slots=True)
class Reasons(Generic[ViewT]):
    """A game's `hints` part. Each function sees the view of the seat in turn, and no more."""

    merits: Callable[[ViewT, Move], Remarks]  # all that speaks for a move, the weightiest first
    faults: Callable[[ViewT, Move], Remarks]  # and against it
    unseen: Callable[[ViewT], dict[int, int]]  # by rank; it takes any seat's view at any time
    theme: Callable[[ViewT, Move, Move], Theme]  # of playing the first move for the second
    # A price of the move that must be told, if its given reason does not tell it.
    caution: Callable[[ViewT, Move, Remark], Remark | None] = lambda *_: None
    # What the table says in place of its usual line, where that would mislead.
    situation: Callable[[ViewT], Remark | None] = lambda _view: None
    # Moves of one kind come to the same. G5: suits never matter, so it is usually the rank.
    kind: Callable[[ViewT, Move], Hashable] = lambda _view, move: RANK.get(move, move)
    # Small ways in which the first move falls short of the second, for when nothing else is said.
    contrasts: Callable[[ViewT, Move, Move], Remarks] = lambda *_: iter(())
    # By a fault's code: the other faults that are no reason to prefer a move with that one.
    as_bad_as: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


HINTS_PART: Part[Reasons[View]] = Part("hints")


def kind(view: View, move: Move) -> Hashable:
    return HINTS_PART.of(find_game(view.game)).kind(view, move)


def has_choice(view: View) -> bool:
    return len({kind(view, move) for move in view.legal_moves}) > 1


def merit(view: View, move: Move, rather_than: Move | None = None) -> Remark:
    """The best thing to say for `move`: if possible, one that sets it apart from `rather_than`."""
    merits = HINTS_PART.of(find_game(view.game)).merits
    shared = {each.code for each in merits(view, rather_than)} if rather_than else set()
    fallback = NO_REASON if has_choice(view) else remark("no_choice")
    return _first_not_shared(merits(view, move), shared) or fallback


def fault(view: View, move: Move, rather_than: Move) -> Remark | None:
    """What is wrong with `move` and not with `rather_than`, if there is a name for it."""
    reasons, shared = HINTS_PART.of(find_game(view.game)), set[str]()
    for each in reasons.faults(view, rather_than):
        shared.update((each.code, *reasons.as_bad_as.get(each.code, ())))
    return _first_not_shared(reasons.faults(view, move), shared)


def difference(
    view: View, move: Move, better: Move, *, is_mistake: bool
) -> tuple[Remark | None, Remark]:
    """What speaks against `move`, and what for `better`. A plain contrast is the last resort."""
    against, reason = fault(view, move, better), merit(view, better, move)
    if against is None and reason == NO_REASON:
        contrasts = HINTS_PART.of(find_game(view.game)).contrasts(view, move, better)
        against = _first_not_shared(contrasts, {ALIKE} if is_mistake else set())
    return against, reason


def _first_not_shared(remarks: Remarks, shared: set[str]) -> Remark | None:
    return next((each for each in remarks if each.code not in shared), None)


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Remark
    caution: Remark | None


def best_move(view: View) -> Move:
    """Always the same for one view, so that a review never faults a hint."""
    return bot("hard", seed=0).choose(view)


def hint(view: View) -> Hint:
    reason = merit(view, move := best_move(view))
    return Hint(move, reason, caution(view, move, reason))


def caution(view: View, move: Move, reason: Remark) -> Remark | None:
    return HINTS_PART.of(find_game(view.game)).caution(view, move, reason)


def situation(view: View) -> Remark | None:
    """For the seat in turn. Its sentence is under `situation.CODE`."""
    game = find_game(view.game)
    return HINTS_PART.of(game).situation(view) if HINTS_PART.exists(game) else None
