"""What a seat can work out from its Rassi view. These are facts, not guesses."""

from pakka.bots.odds import ranks_left
from pakka.engine.cards import RANK, Card
from pakka.engine.dealing import clockwise
from pakka.games.rassi.rules.view import RassiView


def unseen(view: RassiView) -> dict[int, int]:
    """By rank, the cards that this seat has not held, thrown away or seen played."""
    seen = [view.hand, view.thrown, view.trick.cards, *(trick.cards for trick in view.tricks)]
    return ranks_left(seen, view.rules.jokers)


def still_to_play(view: RassiView) -> tuple[int, ...]:
    """The seats that play to this trick after the one in turn."""
    return clockwise(view.playing, view.trick.leader)[len(view.trick.cards) + 1 :]


def takes_over(view: RassiView, card: Card) -> bool:
    """R8: whether `card` would hold the trick for now, in any trick but the sixth."""
    return view.trick.highest is None or RANK[card] >= RANK[view.trick.highest]


def ceiling(view: RassiView, seat: int) -> int | None:
    """R6: a rank that `seat` has shown it cannot reach, by playing under. None with `duck`."""
    if view.rules.duck:
        return None
    shown = []
    for trick in (*view.tricks, view.trick):
        if seat in trick.seats[1:]:
            place = trick.seats.index(seat)
            highest = max(map(RANK.__getitem__, trick.cards[:place]))
            if RANK[trick.cards[place]] < highest:
                shown.append(highest)
    return min(shown, default=None)


def may_reach(view: RassiView, seat: int, rank: int) -> bool:
    """Whether `seat` may still hold a card of `rank` or above, for all that it has shown."""
    out_of_reach = ceiling(view, seat)
    return out_of_reach is None or rank < out_of_reach


def room(view: RassiView, seat: int) -> int:
    """R11: the penalty that would put `seat` out."""
    return view.rules.limit - view.scores[seat]
