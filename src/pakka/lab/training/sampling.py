"""Deals of the hidden cards that fit the public history (H5).

A first fitting deal is found by matching. From there, cards swap places at random wherever both
may go, which keeps every deal fitting and, in the long run, makes all equally likely.
"""

from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pakka.bots.network.encoding import ONE_OF_EACH, RANKS, Counts, FlatRound, count, one
from pakka.lab.training.compiling import compiled, inlined
from pakka.lab.training.dice import Dice, below
from pakka.lab.training.interface import Hidden, Slot

Integers: TypeAlias = NDArray[np.int64]

MIXING: Final = 20  # shuffles that it takes to forget the first deal


class Deal(NamedTuple):
    known: Integers  # the state without its hidden cards
    places: Integers  # of each slot
    allowed: Integers  # for each slot, and then for each card out of play
    ranks: Integers  # of the card that is now in each


def ranks_in(cards: Counts) -> list[int]:
    return [rank for rank in range(RANKS) for _ in range(count(cards, rank))]


def first_deal(known: FlatRound, hidden: Hidden, dice: Dice) -> Deal:
    slots = sorted(hidden.slots, key=lambda slot: slot.ranks.bit_count())
    ranks = ranks_in(hidden.cards)
    allowed = [slot.ranks for slot in slots] + [ONE_OF_EACH] * (len(ranks) - len(slots))
    deal = Deal(
        np.array(known, np.int64),
        np.array([slot.place for slot in slots], np.int64),
        np.array(allowed, np.int64),
        np.array(_fitted(ranks, [slot for slot in slots if slot.ranks != ONE_OF_EACH]), np.int64),
    )
    _mix(deal, dice)
    return deal


def _fitted(ranks: list[int], slots: list[Slot]) -> list[int]:
    """`ranks`, reordered so that the first ones fit `slots`. This is Kuhn's matching."""
    slot_of: dict[int, int] = {}

    def fill(slot: int, tried: set[int]) -> bool:
        fitting = [card for card, rank in enumerate(ranks) if count(slots[slot].ranks, rank)]
        for card in sorted(fitting, key=slot_of.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in slot_of or fill(slot_of[card], tried):
                    slot_of[card] = slot
                    return True
        return False

    for slot in range(len(slots)):
        filled = fill(slot, set())
        assert filled, "the true deal always fits"
    order = sorted(range(len(ranks)), key=lambda card: slot_of.get(card, len(slots)))
    return [ranks[card] for card in order]


@compiled
def _mix(deal: Deal, dice: Dice) -> None:
    for _ in range(MIXING):
        _shuffle(deal, dice)


@inlined
def _shuffle(deal: Deal, dice: Dice) -> None:
    """Fisher and Yates's shuffle, less the swaps that would break a bound."""
    ranks, allowed = deal.ranks, deal.allowed
    for slot in range(len(deal.places)):
        other = slot + below(dice, len(ranks) - slot)
        here, there = ranks[slot], ranks[other]
        fits = count(allowed[slot], there) & count(allowed[other], here)
        change = fits * (there - here)
        ranks[slot], ranks[other] = here + change, there - change


@inlined
def copy(source: FlatRound, target: FlatRound) -> None:
    for place in range(len(source)):
        target[place] = source[place]


@compiled
def redeal(deal: Deal, dice: Dice, state: FlatRound) -> None:
    """Fill `state` with what is known and a fresh guess at the rest."""
    _shuffle(deal, dice)
    copy(deal.known, state)
    for slot in range(len(deal.places)):
        state[deal.places[slot]] += one(deal.ranks[slot])
