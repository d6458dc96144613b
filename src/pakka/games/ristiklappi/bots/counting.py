"""What a seat can work out from its Ristiklappi view. These are facts, not guesses."""

from typing import Final

from pakka.bots.odds import ranks_left
from pakka.engine.cards import RANK, Card
from pakka.games.ristiklappi.rules.scoring import ESCAPES_LAPPI, HALF, Pile
from pakka.games.ristiklappi.rules.trick import led, queens_dirty
from pakka.games.ristiklappi.rules.view import RistiklappiView

BIG_CARD_POINTS: Final = 10  # card points: a ten or an ace


def unseen(view: RistiklappiView) -> dict[int, int]:
    """By rank, the cards that are neither played nor in this seat's hand."""
    return ranks_left([view.hand, view.trick.cards, *(trick.cards for trick in view.tricks)])


def still_to_play(view: RistiklappiView) -> tuple[int, ...]:
    """The seats that play to this trick after the one in turn."""
    trick = view.trick
    return tuple((trick.leader + place) % 4 for place in range(len(trick.cards) + 1, 4))


def partner_is_winning(view: RistiklappiView) -> bool:
    """Whether the partner of the seat in turn holds the open trick so far."""
    return bool(view.trick.cards) and (view.trick.winner + 2) % 4 == view.turn


def takes_over(view: RistiklappiView, card: Card) -> bool:
    """K2: whether `card` would hold the trick for now, as its lead or as a match."""
    return not view.trick.cards or RANK[card] == led(view.trick)


def escapes_lappi(view: RistiklappiView, pile: Pile, points: int) -> bool:
    """K17: whether taking `points` would save a team from a Lappi that costs game points."""
    return view.rules.graded and pile.points < ESCAPES_LAPPI <= pile.points + points


def stake(view: RistiklappiView) -> int:
    """Nothing, once a clean team has its majority (K11) and the loss its grade (K17)."""
    ahead, behind = sorted(view.piles, key=lambda pile: -pile.points)
    is_won = ahead.clean and ahead.points > HALF and not queens_dirty(view.rules, view.trick)
    if not view.rules.graded:
        return 0 if is_won else 1
    return 0 if is_won and behind.clean and behind.points >= ESCAPES_LAPPI else 2
