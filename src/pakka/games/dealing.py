"""Going round the table, and dealing."""

from functools import cache

from pakka.cards import Cards
from pakka.games.game import Seats


@cache
def clockwise(seats: Seats, first: int) -> Seats:
    """G1: `seats` in playing order, from `first` or else from the next seat that is still in."""
    return tuple(sorted(seats, key=lambda seat: (seat < first, seat)))


@cache
def left_of(seats: Seats, seat: int) -> int:
    return clockwise(seats, seat + 1)[0]


def deal_out(deck: Cards, seats: Seats, dealer: int, size: int) -> tuple[dict[int, Cards], Cards]:
    """G3: one card at a time, from left of the dealer. Gives the hands by seat, and the stock."""
    dealt = size * len(seats)
    order = clockwise(seats, dealer + 1)
    return {seat: deck[n : dealt : len(seats)] for n, seat in enumerate(order)}, deck[dealt:]


def replaced(by_seat: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    changed = list(by_seat)
    changed[seat] = cards
    return tuple(changed)
