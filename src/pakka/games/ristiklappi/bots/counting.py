"""What a seat can work out from its Ristiklappi view. These are facts, not guesses."""

from typing import Final

from pakka.bots.odds import ranks_left
from pakka.engine.cards import RANK, Card
from pakka.games.ristiklappi.rules.scoring import ESCAPES_LAPPI, Pile
from pakka.games.ristiklappi.rules.trick import led
from pakka.games.ristiklappi.rules.view import RistiklappiView

BIG: Final = 10  # card points: a ten or an ace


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


def is_sure_trick(view: RistiklappiView, card: Card) -> bool:
    """Whether the team in turn takes this trick after `card`, whatever anyone holds."""
    if not (takes_over(view, card) or partner_is_winning(view)):
        return False
    rank = led(view.trick) if view.trick.cards else RANK[card]
    return not still_to_play(view) or unseen(view)[rank] == 0


def escapes_lappi(view: RistiklappiView, pile: Pile, points: int) -> bool:
    """K17: whether taking `points` would save a team from a Lappi that costs game points."""
    return view.rules.graded and pile.points < ESCAPES_LAPPI <= pile.points + points
