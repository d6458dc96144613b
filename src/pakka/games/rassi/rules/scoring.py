"""Penalties, and going out."""

from dataclasses import dataclass

from pakka.engine.cards import Card
from pakka.engine.state import MatchState
from pakka.games.rassi.rules.options import RassiRules
from pakka.games.rassi.rules.trick import last_trick_rank


@dataclass(frozen=True, slots=True)
class RassiResult:
    loser: int
    card: Card
    penalty: int


def result(loser: int, card: Card, multiplier: int) -> RassiResult:
    """R10: the value of the card that took the sixth trick, times its player's own multiplier."""
    return RassiResult(loser, card, last_trick_rank(card) * multiplier)


def settle(rules: RassiRules, state: MatchState, result: RassiResult) -> MatchState:
    """R11: a player whose total reaches the limit is out, and the last player left wins."""
    seats = range(rules.players)
    points = tuple(result.penalty if seat == result.loser else 0 for seat in seats)
    scores = tuple(state.scores[seat] + points[seat] for seat in seats)
    out = (*state.out, result.loser) if scores[result.loser] >= rules.limit else state.out
    left = tuple(seat for seat in seats if seat not in out)
    return MatchState(scores, points, out, winners=left if len(left) == 1 else ())
