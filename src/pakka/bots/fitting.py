"""Dealing cards to places that each take only some of them."""

from collections.abc import Sequence, Set
from random import Random
from typing import Final, TypeVar

from pakka.engine.cards import Card
from pakka.engine.errors import PakkaError

T = TypeVar("T")

SWEEPS: Final = 12  # with these, the tests cannot tell the result from an exactly uniform one


def fit(cards: list[Card], places: Sequence[frozenset[Card]], random: Random) -> list[Card]:
    """`cards` in a random order in which each of the first ones is allowed by its place.

    Dealing until a deal fits could take for ever at a full table. So a matching finds one deal
    that fits, whenever there is any, and random exchanges then remove the matching's bias.
    """
    order = matched(random.sample(cards, len(cards)), places)
    _mix(order, places, random)
    return order


def matched(cards: Sequence[T], places: Sequence[Set[T]]) -> list[T]:
    """`cards`, reordered so that the first ones fit `places`. This is Kuhn's matching."""
    holders: dict[T, int] = {}

    def fill(place: int, tried: set[T]) -> bool:
        """Give `place` a free card, or else one whose holder can be given another."""
        allowed = [card for card in cards if card in places[place]]
        for card in sorted(allowed, key=holders.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in holders or fill(holders[card], tried):
                    holders[card] = place
                    return True
        return False

    for place in sorted(range(len(places)), key=lambda place: len(places[place])):
        if not fill(place, set()):
            raise PakkaError("impossible_view")
    return sorted(cards, key=lambda card: holders.get(card, len(places)))


def _mix(order: list[Card], places: Sequence[frozenset[Card]], random: Random) -> None:
    """Each exchange is as likely as its reverse, so all deals that fit become equally likely."""
    bound = len(places)
    for step, there in enumerate(random.choices(range(len(order)), k=SWEEPS * bound)):
        here = step % bound
        if order[there] in places[here] and (there >= bound or order[here] in places[there]):
            order[here], order[there] = order[there], order[here]
    order[bound:] = random.sample(order[bound:], len(order) - bound)
