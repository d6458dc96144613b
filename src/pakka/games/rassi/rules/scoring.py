"""Penalties, and going out."""

from dataclasses import dataclass, replace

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
    """R11: a player whose total reaches the limit is out."""
    seats = range(rules.players)
    points = tuple(result.penalty if seat == result.loser else 0 for seat in seats)
    scores = tuple(state.scores[seat] + points[seat] for seat in seats)
    scored = MatchState(scores, points, state.out)
    return without(scored, result.loser) if scores[result.loser] >= rules.limit else scored


def without(state: MatchState, seat: int) -> MatchState:
    """R11: the others play on, and the last player left wins."""
    rest = replace(state, out=(*state.out, seat))
    return replace(rest, winners=rest.still_in) if len(rest.still_in) == 1 else rest
