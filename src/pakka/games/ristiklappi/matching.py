"""Who can still match a trick's lead, as far as one seat knows. The hints' sentences rest on it."""

from collections.abc import Iterable

from pakka.engine.cards import KING, RANK, Cards
from pakka.games.ristiklappi.bots.counting import unseen
from pakka.games.ristiklappi.rules.bars import barred_ranks
from pakka.games.ristiklappi.rules.trick import RistiklappiTrick, led
from pakka.games.ristiklappi.rules.view import RistiklappiView


def barred(view: RistiklappiView, trick: RistiklappiTrick) -> Iterable[int]:
    """K6, K7: the ranks that the next player may not add to `trick`, which is the open one."""
    kings = sum(RANK[card] == KING for card in _played(view, trick))
    return barred_ranks(view.rules, view.tricks, trick, kings)


def matches_by(view: RistiklappiView, trick: RistiklappiTrick, seats: Iterable[int]) -> int:
    """With how many of the unseen cards `seats` could yet match the lead of `trick`."""
    seats = set(seats)
    if not seats or led(trick) in barred(view, trick):
        return 0
    elsewhere = [seat for seat in _holders(view, led(trick)) if seat not in seats]
    return unseen(view)[led(trick)] - len(elsewhere)


def may_be_in_stock(view: RistiklappiView, rank: int) -> int:
    """How many cards of `rank` may be."""
    return unseen(view)[rank] - len(_holders(view, rank))


def _holders(view: RistiklappiView, rank: int) -> list[int]:
    """K8: the other seats that everyone saw take a card of `rank`, and that still hold it."""
    played = _played(view, view.trick)
    held = (up for up in view.turned_up if up.card not in played and up.seat != view.seat)
    return [up.seat for up in held if RANK[up.card] == rank]


def _played(view: RistiklappiView, trick: RistiklappiTrick) -> Cards:
    return tuple(card for each in (*view.tricks, trick) for card in each.cards)
