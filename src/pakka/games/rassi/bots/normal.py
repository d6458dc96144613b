"""A club player, who plans for the last trick, counts the high cards and weighs each swap."""

from typing import Final

from pakka.bots import Ratings
from pakka.bots.odds import chance_of_none
from pakka.engine.cards import ACE, KEEP, RANK, SWAP, Card
from pakka.games.rassi.bots.counting import may_reach, room, still_to_play, takes_over, unseen
from pakka.games.rassi.bots.danger import Opposition, Ranks, danger, fresh_danger, rest
from pakka.games.rassi.rules.questions import STAKES
from pakka.games.rassi.rules.view import RassiView

TYPICAL_PENALTY: Final = 9  # before the multiplier
PRESSURE: Final = 0.2  # how much safer it is to make the others answer an ace than a two


def rate(view: RassiView) -> Ratings:
    hand = tuple(RANK[card] for card in view.hand)
    opposition = Opposition(len(view.playing) - 1, view.rules.duck)
    if view.question is not None:
        return _answers(view, hand, opposition)
    left = unseen(view)
    one_of_each = {RANK[card]: card for card in view.legal_moves}
    dangers = {
        rank: danger(rest(hand, rank), opposition, _lead_chance(view, card, left))
        * (1 - _pressure(view, card))
        for rank, card in one_of_each.items()
    }
    return {card: -dangers[RANK[card]] for card in view.legal_moves}


def _answers(view: RassiView, hand: Ranks, opposition: Opposition) -> Ratings:
    """Swap when a fresh hand at the higher stake should cost less than this one."""
    assert view.turn is not None
    assert view.question is not None
    held = danger(hand, opposition, lead_chance=view.trick.leader == view.turn)
    costs = {
        KEEP: held * _cost_of_losing(view, view.turn, view.multipliers[view.turn]),
        SWAP: fresh_danger(opposition) * _cost_of_losing(view, view.turn, STAKES[view.question]),
    }
    return {move: -costs[move] for move in view.legal_moves}


def _cost_of_losing(view: RassiView, seat: int, multiplier: int) -> float:
    """One's own penalty, which cannot hurt past the limit, and the one an opponent is spared."""
    spared = TYPICAL_PENALTY / (len(view.playing) - 1)
    return min(TYPICAL_PENALTY * multiplier, room(view, seat)) + spared


def _lead_chance(view: RassiView, card: Card, left: dict[int, int]) -> float:
    """The chance that `card` takes this trick, and with it the free choice of the next card."""
    if not takes_over(view, card):
        return 0.0
    rank = RANK[card]
    rivals = sum(may_reach(view, seat, rank) for seat in still_to_play(view))
    as_high = sum(left[higher] for higher in range(rank, ACE + 1))
    return chance_of_none(as_high, sum(left.values()), rivals * len(view.hand))


def _pressure(view: RassiView, card: Card) -> float:
    """A high card costs each later player a guard or their lowest card."""
    if len(view.hand) <= 2 or not takes_over(view, card):
        return 0.0
    return PRESSURE * RANK[card] / ACE * len(still_to_play(view)) / (len(view.playing) - 1)
