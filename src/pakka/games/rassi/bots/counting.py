"""What a seat can work out from its Rassi view. These are facts, not guesses."""

from typing import Final

from pakka.bots.odds import ranks_left
from pakka.engine.cards import ACE, RANK, Card
from pakka.engine.dealing import clockwise
from pakka.games.rassi.rules.questions import STAKES
from pakka.games.rassi.rules.view import RassiView

ALL_RANKS: Final = range(2, ACE + 1)


def unseen(view: RassiView) -> dict[int, int]:
    """By rank, the cards that this seat has not held, thrown away or seen played."""
    seen = [view.hand, view.thrown, view.trick.cards, *(trick.cards for trick in view.tricks)]
    return ranks_left(seen, view.rules.jokers)


def still_to_play(view: RassiView) -> tuple[int, ...]:
    """The seats that play to this trick after the one in turn."""
    return clockwise(view.playing, view.trick.leader)[len(view.trick.cards) + 1 :]


def takes_over(view: RassiView, card: Card) -> bool:
    """R8: whether `card` would hold the trick for now, in any trick but the last."""
    return view.trick.highest is None or RANK[card] >= RANK[view.trick.highest]


def shown_ranks(view: RassiView) -> dict[int, range]:
    """The ranks that each seat that has played under can still hold.

    R6, R7: it has nothing lower than that card and, without `duck`, nothing that could match.
    """
    shown: dict[int, range] = {}
    for trick in (*view.tricks, view.trick):
        highest = 0
        for seat, card in zip(trick.seats, trick.cards, strict=True):
            if RANK[card] < highest:
                before, stop = shown.get(seat, ALL_RANKS), ACE + 1 if view.rules.duck else highest
                shown[seat] = range(max(before.start, RANK[card]), min(before.stop, stop))
            highest = max(highest, RANK[card])
    return shown


def room(view: RassiView, seat: int) -> int:
    """R11: the penalty that would take `seat` to the limit."""
    return view.rules.limit - view.scores[seat]


def may_come_back(view: RassiView, seat: int) -> bool:
    """R15: whether `seat` would stay in on reaching the limit."""
    return view.rules.comeback and seat not in view.came_back


def stake(view: RassiView) -> int:
    """R3: the multiplier of the seat in turn, or the one that a swap would give it."""
    assert view.turn is not None
    return STAKES[view.question] if view.question else view.multipliers[view.turn]
