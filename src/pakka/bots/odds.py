"""Card counting that is the same in every game."""

from collections.abc import Iterable
from functools import cache
from math import comb

from pakka.engine.cards import ACE, RANK, Cards


def ranks_left(seen: Iterable[Cards], jokers: int = 0) -> dict[int, int]:
    """How many cards of each rank the pack has besides those `seen`."""
    left = dict.fromkeys(range(2, ACE), 4)
    left[ACE] = 4 + jokers
    for cards in seen:
        for card in cards:
            left[RANK[card]] -= 1
    return left


@cache
def chance_of_none(wanted: int, among: int, drawn: int) -> float:
    """The chance that `drawn` cards out of `among` miss all the `wanted` ones."""
    drawn = min(drawn, among)
    return comb(among - wanted, drawn) / comb(among, drawn)
