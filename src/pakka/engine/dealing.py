"""Going round the table, and dealing."""

from functools import cache
from numbers import Integral
from typing import TypeAlias

from pakka.engine.cards import Cards
from pakka.engine.errors import PakkaError, quoted

Seats: TypeAlias = tuple[int, ...]


def checked_seat(seat: object, seats: int) -> int:
    """One of so many seats, as a plain int; NumPy's integers are welcome."""
    if isinstance(seat, bool) or not isinstance(seat, Integral) or int(seat) not in range(seats):
        raise PakkaError("no_such_seat", seat=quoted(seat), last=seats - 1)
    return int(seat)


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
    """`by_seat` with other cards for one seat."""
    changed = list(by_seat)
    changed[seat] = cards
    return tuple(changed)
