"""How dangerous a Rassi hand is: a rough chance that it ends up taking the last trick.

A hand is safe when its high cards can answer every trick, so that a low one is left for the last.
The estimate plays the hand out against typical cards to beat. It rests on ranks alone, and is
cached, as the same few thousand hands come up again and again.
"""

from functools import cache, lru_cache
from random import Random
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

from pakka.engine.cards import ACE, KING, PACK, RANK
from pakka.games.rassi.rules.options import HAND

Ranks: TypeAlias = tuple[int, ...]  # lowest first

LAST_CARD: Final = 0.9  # below 1, as the others also save their low cards for last
TO_BEAT: Final = 0.3  # how much each card in hand raises the typical card to beat
OVERTAKING: Final = 0.6  # the share of the opponents who play after a typical seat


class Opposition(NamedTuple):
    """All that the estimate takes from the table."""

    opponents: int
    duck: bool


def rest(hand: Ranks, rank: int) -> Ranks:
    place = hand.index(rank)
    return hand[:place] + hand[place + 1 :]


def danger(hand: Ranks, opposition: Opposition, lead_chance: float) -> float:
    """For a hand that leads the next trick with `lead_chance`."""
    leading, following = _dangers(hand, opposition)
    return following + lead_chance * (leading - following)


@cache
def fresh_danger(opposition: Opposition) -> float:
    """The mean for six cards from the stock, over a fixed sample of hands."""
    random, ranks = Random(0), [RANK[card] for card in PACK]
    hands = (tuple(sorted(random.sample(ranks, HAND))) for _ in range(60))
    return fmean(danger(hand, opposition, 1 / (opposition.opponents + 1)) for hand in hands)


@lru_cache(maxsize=1 << 15)
def _dangers(hand: Ranks, opposition: Opposition) -> tuple[float, float]:
    """The danger with the lead, and without it."""
    if len(hand) == 1:
        height = 1 if hand[0] == ACE else hand[0]  # R9
        last = ((height - 0.5) / KING) ** (LAST_CARD * opposition.opponents)
        return last, last
    at_most = _card_to_beat(len(hand), opposition.opponents)
    under = danger(hand[1:], opposition, 0)
    best = under if opposition.duck else 1.0  # R7
    following = under * (1 - at_most[hand[-1]])  # R6: nothing reaches, and the lowest card goes
    leading = 1.0
    ranks = sorted(set(hand), reverse=True)
    for rank, lower in zip(ranks, (*ranks[1:], 1), strict=True):
        after = danger(rest(hand, rank), opposition, at_most[rank - 1] ** OVERTAKING)
        leading, best = min(leading, after), min(best, after)
        following += best * (at_most[rank] - at_most[lower])
    return leading, following


@cache
def _card_to_beat(cards: int, opponents: int) -> dict[int, float]:
    """By rank, the chance that the card to beat is no higher, with `cards` in each hand."""
    steepness = TO_BEAT * cards * opponents**0.5
    return {rank: ((rank - 1) / (ACE - 1)) ** steepness for rank in range(1, ACE + 1)}
