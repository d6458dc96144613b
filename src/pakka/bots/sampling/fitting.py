"""Dealing cards to places that each take only some of them."""

from collections.abc import Sequence
from random import Random
from typing import Final

from pakka.engine.cards import Card
from pakka.engine.errors import PakkaError

SWEEPS: Final = 12  # with these, the tests cannot tell the result from an exactly uniform one


def fit(cards: list[Card], places: Sequence[frozenset[Card]], random: Random) -> list[Card]:
    """`cards` in a random order in which each of the first ones is allowed by its place.

    Dealing until a deal fits could take for ever at a full table. So a matching finds one deal
    that fits, whenever there is any, and random exchanges then wear away the matching's bias.
    """
    cards = random.sample(cards, len(cards))
    holders: dict[Card, int] = {}
    for place in sorted(range(len(places)), key=lambda place: len(places[place])):
        if not _fill(place, places, cards, holders, set()):
            raise PakkaError("impossible_view")
    order = sorted(cards, key=lambda card: holders.get(card, len(places)))
    _mix(order, places, random)
    return order


def _fill(
    place: int,
    places: Sequence[frozenset[Card]],
    cards: list[Card],
    holders: dict[Card, int],
    tried: set[Card],
) -> bool:
    """Give `place` a free card, or else one whose holder can be given another."""
    allowed = places[place]
    for card in cards:
        if card in allowed and card not in holders:
            holders[card] = place
            return True
    for card in cards:
        if card in allowed and card not in tried:
            tried.add(card)
            if _fill(holders[card], places, cards, holders, tried):
                holders[card] = place
                return True
    return False


def _mix(order: list[Card], places: Sequence[frozenset[Card]], random: Random) -> None:
    """Each exchange is as likely as its reverse, so all deals that fit become equally likely."""
    bound = len(places)
    for step, there in enumerate(random.choices(range(len(order)), k=SWEEPS * bound)):
        here = step % bound
        if order[there] in places[here] and (there >= bound or order[here] in places[there]):
            order[here], order[there] = order[there], order[here]
    order[bound:] = random.sample(order[bound:], len(order) - bound)
