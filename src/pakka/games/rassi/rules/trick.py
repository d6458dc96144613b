"""A Rassi trick: which cards may go into it, and which takes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from pakka.engine.cards import ACE, RANK, Card, Cards
from pakka.games.rassi.rules.options import RassiRules

_ACES_LOW: Final = {card: 1 if rank == ACE else rank for card, rank in RANK.items()}


@dataclass(frozen=True, slots=True)
class RassiTrick:
    leader: int
    cards: Cards
    seats: tuple[int, ...]  # who played each of `cards`
    winner: int  # so far, while the trick is open
    highest: Card | None  # the winner's card, which the next player must equal or beat


def begin(leader: int) -> RassiTrick:
    return RassiTrick(leader, (), (), leader, None)


def last_ranks(rules: RassiRules) -> Mapping[Card, int]:
    """R9: in the last trick aces and jokers are lowest. R14: only with `low_ace`.

    This decides who takes the trick. What that costs them is `scoring.price`.
    """
    return _ACES_LOW if rules.low_ace else RANK


def add(trick: RassiTrick, seat: int, card: Card, ranks: Mapping[Card, int]) -> RassiTrick:
    """R8: the highest card by `ranks` wins; of equal cards, the last played."""
    winner, highest = trick.winner, trick.highest
    if highest is None or ranks[card] >= ranks[highest]:
        winner, highest = seat, card
    return RassiTrick(trick.leader, (*trick.cards, card), (*trick.seats, seat), winner, highest)


def open_cards(hand: Cards, highest: Card | None, duck: bool) -> Cards:
    """R6: equal or beat, or else play the lowest rank. R7: with `duck`, the lowest always goes."""
    if highest is None:
        return hand
    needed, lowest = RANK[highest], RANK[hand[0]]
    if lowest >= needed:
        return hand
    if duck or RANK[hand[-1]] < needed:
        return tuple([card for card in hand if RANK[card] >= needed or RANK[card] == lowest])
    return tuple([card for card in hand if RANK[card] >= needed])
