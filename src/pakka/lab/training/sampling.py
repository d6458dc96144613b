"""Deals of the hidden cards that fit the public history.

A first fitting deal is found by matching. From there, cards swap places at random wherever both
may go, which keeps every deal fitting and, in the long run, makes all equally likely.
"""

from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pakka.bots.fitting import matched
from pakka.bots.network.encoding import ONE_OF_EACH, RANKS, Counts, FlatRound, count, one
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.interface import Hidden
from pakka.lab.training.rng import Rng, below

Integers: TypeAlias = NDArray[np.int64]

MIXING: Final = 20  # shuffles that it takes to forget the first deal


class HiddenDeal(NamedTuple):
    known: Integers  # the state without its hidden cards
    places: Integers  # of each slot
    allowed: Integers  # for each slot, and then for each card out of play
    ranks: Integers  # of the card that is now in each


def ranks_in(cards: Counts) -> list[int]:
    return [rank for rank in range(RANKS) for _ in range(count(cards, rank))]


def first_deal(known: FlatRound, hidden: Hidden, rng: Rng) -> HiddenDeal:
    slots = sorted(hidden.slots, key=lambda slot: slot.ranks.bit_count())
    ranks = ranks_in(hidden.cards)
    allowed = [slot.ranks for slot in slots] + [ONE_OF_EACH] * (len(ranks) - len(slots))
    limited = [
        {card for card, rank in enumerate(ranks) if count(slot.ranks, rank)}
        for slot in slots
        if slot.ranks != ONE_OF_EACH
    ]
    deal = HiddenDeal(
        np.array(known, np.int64),
        np.array([slot.place for slot in slots], np.int64),
        np.array(allowed, np.int64),
        np.array([ranks[card] for card in matched(range(len(ranks)), limited)], np.int64),
    )
    _mix(deal, rng)
    return deal


@compiled
def _mix(deal: HiddenDeal, rng: Rng) -> None:
    for _ in range(MIXING):
        _shuffle(deal, rng)


@inlined
def _shuffle(deal: HiddenDeal, rng: Rng) -> None:
    """Fisher and Yates's shuffle, less the swaps that would break a bound."""
    ranks, allowed = deal.ranks, deal.allowed
    for slot in range(len(deal.places)):
        other = slot + below(rng, len(ranks) - slot)
        here, there = ranks[slot], ranks[other]
        fits = count(allowed[slot], there) & count(allowed[other], here)
        change = fits * (there - here)
        ranks[slot], ranks[other] = here + change, there - change


@inlined
def copy(source: FlatRound, target: FlatRound) -> None:
    for place in range(len(source)):
        target[place] = source[place]


@compiled
def redeal(deal: HiddenDeal, rng: Rng, state: FlatRound) -> None:
    """Fill `state` with what is known and a fresh guess at the rest."""
    _shuffle(deal, rng)
    copy(deal.known, state)
    for slot in range(len(deal.places)):
        state[deal.places[slot]] += one(deal.ranks[slot])
