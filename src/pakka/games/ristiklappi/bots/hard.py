"""`hard` in Ristiklappi: the network, held to what a partner expects of the last seat.

Left alone, the network now and then holds back a cleaning king or sheds an ace for some later gain.
That is seldom worth much, and to a person across the table it looks like a blunder.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Final, TypeAlias

from pakka.bots import Ratings
from pakka.bots.network.inputs import Inputs
from pakka.bots.network.model import Network, shipped_model
from pakka.engine.cards import KING, QUEEN, RANK, Move
from pakka.games.ristiklappi.bots.counting import (
    BIG_CARD_POINTS,
    partner_is_winning,
    stake,
    still_to_play,
    takes_over,
)
from pakka.games.ristiklappi.bots.features import candidate, context, holding
from pakka.games.ristiklappi.bots.flat_round import known
from pakka.games.ristiklappi.rules.trick import POINTS, add, cleans, dirties, queens_dirty
from pakka.games.ristiklappi.rules.view import RistiklappiView

Habit: TypeAlias = Callable[[RistiklappiView, Move], bool]


def rate(view: RistiklappiView) -> Ratings:
    return shipped_model(view.game).rate(view)


def keep_to_habits(view: RistiklappiView, ratings: Ratings) -> Ratings:
    return _narrowed(view, ratings, HABITS)


def keep_to_partner_habits(view: RistiklappiView, ratings: Ratings) -> Ratings:
    return _narrowed(view, ratings, PARTNER_HABITS)


def _narrowed(view: RistiklappiView, ratings: Ratings, habits: tuple[Habit, ...]) -> Ratings:
    if still_to_play(view):
        return ratings
    for habit in habits:
        ratings = {move: ratings[move] for move in ratings if habit(view, move)} or ratings
    return ratings


def goes_for_the_cleaning_king(view: RistiklappiView, move: Move) -> bool:
    assert view.turn is not None
    if view.piles[view.turn % 2].clean or not view.trick.late:
        return True
    trick = add(view.trick, view.turn, move, from_stock=False)
    return trick.winner % 2 == view.turn % 2 and cleans(trick)


def feeds_the_partner(view: RistiklappiView, move: Move) -> bool:
    """While nobody is dirty. Where dirt is in play, kings and queens may matter more."""
    all_clean = all(pile.clean for pile in view.piles) and not dirties(view.rules, view.trick)
    return not (all_clean and partner_is_winning(view)) or POINTS.get(move, 0) >= BIG_CARD_POINTS


def keeps_the_partner_clean(view: RistiklappiView, move: Move) -> bool:
    clean = view.piles[view.trick.winner % 2].clean and not dirties(view.rules, view.trick)
    early_queen = RANK.get(move) == QUEEN and queens_dirty(view.rules, view.trick)
    return not (clean and early_queen and partner_is_winning(view))


def gives_nothing_away(view: RistiklappiView, move: Move) -> bool:
    """No points go to the opponents while a blank could. Kings and queens have other uses."""
    is_gift = POINTS.get(move, 0) > 0 and RANK[move] not in (KING, QUEEN)
    if partner_is_winning(view) or not is_gift or takes_over(view, move):
        return True
    return all(takes_over(view, card) for card in view.legal_moves if POINTS.get(card) == 0)


# In turn, each drops the moves that fail it, unless that would leave none.
PARTNER_HABITS: Final = (goes_for_the_cleaning_king, feeds_the_partner, keeps_the_partner_clean)
HABITS: Final = (*PARTNER_HABITS, gives_nothing_away)


def stage(view: RistiklappiView) -> int:
    """A lead or an answer: in the first four tricks, the next four, the next two or the rest."""
    tricks = len(view.tricks)
    return 2 * ((tricks >= 4) + (tricks >= 8) + (tricks >= 10)) + bool(view.trick.cards)


NETWORK = Network(
    known=known,
    inputs=Inputs(context, holding, candidate),
    unit=1,
    weights_file=Path(__file__).with_name("weights.npz"),
    stake=stake,
    stage=stage,
    stages=8,
    narrow=keep_to_habits,
)
