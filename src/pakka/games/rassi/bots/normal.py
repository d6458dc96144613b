"""A club player, who plans for the last trick, counts the high cards and weighs each swap.

It judges a hand by its *danger*: a rough chance that it ends up taking the last trick. A hand is
safe when its high cards can answer every trick, so that a low one is left for the end. The estimate
plays the hand out against typical cards to beat. It rests on ranks alone, and is cached, as the
same few thousand hands come up again and again.
"""

from functools import cache, lru_cache
from random import Random
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

from pakka.bots import Ratings
from pakka.bots.odds import chance_of_none
from pakka.engine.cards import ACE, KEEP, KING, PACK, RANK, SWAP, Card
from pakka.games.rassi.bots.counting import (
    may_come_back,
    room,
    shown_ranks,
    still_to_play,
    takes_over,
    unseen,
)
from pakka.games.rassi.rules.questions import STAKES
from pakka.games.rassi.rules.view import RassiView

Ranks: TypeAlias = tuple[int, ...]  # lowest first

TYPICAL_PENALTY: Final = 9  # before the multiplier
COMEBACK: Final = 9  # what using it up costs, in penalty points
PRESSURE: Final = 0.2  # how much safer it is to make the others answer an ace than a two
LAST_CARD: Final = 0.9  # below 1, as the others also save their low cards for last
TO_BEAT: Final = 0.3  # how much each card in hand raises the typical card to beat
OVERTAKING: Final = 0.6  # the share of the opponents who play after a typical seat


class Opposition(NamedTuple):
    """All that the estimate takes from the table."""

    opponents: int
    duck: bool
    low_ace: bool


def rate(view: RassiView) -> Ratings:
    hand = tuple(RANK[card] for card in view.hand)
    opposition = Opposition(len(view.playing) - 1, view.rules.duck, view.rules.low_ace)
    if view.question is not None:
        return _answers(view, hand, opposition)
    left, shown = unseen(view), shown_ranks(view)
    one_of_each = {RANK[card]: card for card in view.legal_moves}
    dangers = {
        rank: _danger(_without(hand, rank), opposition, _lead_chance(view, card, left, shown))
        * (1 - _pressure(view, card))
        for rank, card in one_of_each.items()
    }
    return {card: -dangers[RANK[card]] for card in view.legal_moves}


def _answers(view: RassiView, hand: Ranks, opposition: Opposition) -> Ratings:
    """Swap when a fresh hand at the higher stake should cost less than this one."""
    assert view.turn is not None
    assert view.question is not None
    held = _danger(hand, opposition, lead_chance=view.trick.leader == view.turn)
    fresh = _fresh_danger(opposition, view.rules.cards)
    costs = {
        KEEP: held * _cost_of_losing(view, view.turn, view.multipliers[view.turn]),
        SWAP: fresh * _cost_of_losing(view, view.turn, STAKES[view.question]),
    }
    return {move: -costs[move] for move in view.legal_moves}


def _cost_of_losing(view: RassiView, seat: int, multiplier: int) -> float:
    """One's own penalty, which cannot hurt past the limit, and the one an opponent is spared."""
    spared = TYPICAL_PENALTY / (len(view.playing) - 1)
    penalty = min(TYPICAL_PENALTY * multiplier, room(view, seat))
    if penalty == room(view, seat) and may_come_back(view, seat):  # R15: it stays in
        highest = max(view.scores[other] for other in view.playing if other != seat)
        penalty = max(highest - view.scores[seat], 0) + COMEBACK
    return penalty + spared


def _lead_chance(
    view: RassiView, card: Card, left: dict[int, int], shown: dict[int, range]
) -> float:
    """The chance that `card` takes this trick, and with it the free choice of the next card."""
    if not takes_over(view, card):
        return 0.0
    rank = RANK[card]
    rivals = sum(seat not in shown or rank < shown[seat].stop for seat in still_to_play(view))
    as_high = sum(left[higher] for higher in range(rank, ACE + 1))
    return chance_of_none(as_high, sum(left.values()), rivals * len(view.hand))


def _pressure(view: RassiView, card: Card) -> float:
    """A high card costs each later player a guard or their lowest card."""
    if len(view.hand) <= 2 or not takes_over(view, card):
        return 0.0
    return PRESSURE * RANK[card] / ACE * len(still_to_play(view)) / (len(view.playing) - 1)


def _without(hand: Ranks, rank: int) -> Ranks:
    place = hand.index(rank)
    return hand[:place] + hand[place + 1 :]


def _danger(hand: Ranks, opposition: Opposition, lead_chance: float) -> float:
    """For a hand that leads the next trick with `lead_chance`."""
    leading, following = _dangers(hand, opposition)
    return following + lead_chance * (leading - following)


@cache
def _fresh_danger(opposition: Opposition, cards: int) -> float:
    """The mean for a hand from the stock, over a fixed sample of hands."""
    random, ranks = Random(0), [RANK[card] for card in PACK]
    hands = (tuple(sorted(random.sample(ranks, cards))) for _ in range(60))
    return fmean(_danger(hand, opposition, 1 / (opposition.opponents + 1)) for hand in hands)


@lru_cache(maxsize=1 << 15)
def _dangers(hand: Ranks, opposition: Opposition) -> tuple[float, float]:
    """The danger with the lead, and without it."""
    if len(hand) == 1:
        top = KING if opposition.low_ace else ACE  # R9, R14: a low ace counts as 1
        height = 1 if hand[0] > top else hand[0]
        last = ((height - 0.5) / top) ** (LAST_CARD * opposition.opponents)
        return last, last
    at_most = _card_to_beat(len(hand), opposition.opponents)
    under = _danger(hand[1:], opposition, 0)
    best = under if opposition.duck else 1.0  # R7: it may always play its lowest
    following = under * (1 - at_most[hand[-1]])  # R6: nothing reaches, and the lowest card goes
    leading = 1.0
    ranks = sorted(set(hand), reverse=True)
    for rank, lower in zip(ranks, (*ranks[1:], 1), strict=True):
        after = _danger(_without(hand, rank), opposition, at_most[rank - 1] ** OVERTAKING)
        leading, best = min(leading, after), min(best, after)
        following += best * (at_most[rank] - at_most[lower])
    return leading, following


@cache
def _card_to_beat(cards: int, opponents: int) -> dict[int, float]:
    """By rank, the chance that the card to beat is no higher, with `cards` in each hand."""
    steepness = TO_BEAT * cards * opponents**0.5
    return {rank: ((rank - 1) / (ACE - 1)) ** steepness for rank in range(1, ACE + 1)}
