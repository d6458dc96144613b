"""Penalties, coming back and going out."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, TypeVar

from pakka.engine.cards import RANK, Card
from pakka.engine.dealing import Seats
from pakka.engine.events import Event
from pakka.engine.state import MatchState
from pakka.games.rassi.rules.options import RassiRules, pack
from pakka.games.rassi.rules.trick import last_ranks

StateT = TypeVar("StateT", bound=MatchState)


@dataclass(frozen=True, slots=True)
class RassiResult:
    loser: int
    card: Card
    penalty: int


@dataclass(frozen=True, slots=True)
class CameBack:
    """R15: the seat reached the limit, and stays in."""

    seat: int
    type: Literal["came_back"] = "came_back"


@dataclass(frozen=True, slots=True)
class RassiState(MatchState):
    came_back: Seats = ()  # R15: the seats that have used their comeback, in that order
    just_came_back: bool = False  # the last of them did so in the last finished round

    def events(self, before: MatchState) -> list[Event]:
        return (
            [CameBack(self.came_back[-1])]
            if self.just_came_back
            else MatchState.events(self, before)
        )


def price(rules: RassiRules, card: Card) -> int:
    """R10: the penalty for taking the last trick with `card`, before any multiplier."""
    return last_ranks(rules)[card]


@lru_cache
def unusual_prices(rules: RassiRules) -> dict[Card, int]:
    """The cards that do not cost their rank, which a table points out to its players."""
    return {card: price(rules, card) for card in pack(rules) if price(rules, card) != RANK[card]}


def result(rules: RassiRules, loser: int, card: Card, multiplier: int) -> RassiResult:
    """R10: the price of the card that took the last trick, times its player's own multiplier."""
    return RassiResult(loser, card, price(rules, card) * multiplier)


def settle(rules: RassiRules, state: RassiState, result: RassiResult) -> RassiState:
    """R11: a player whose total reaches the limit is out. R15: with `comeback`, the second time."""
    seats, loser = range(rules.players), result.loser
    points = tuple(result.penalty if seat == loser else 0 for seat in seats)
    scores = tuple(state.scores[seat] + points[seat] for seat in seats)
    scored = replace(state, scores=scores, points=points, just_came_back=False)
    if scores[loser] < rules.limit:
        return scored
    if not rules.comeback or loser in state.came_back:
        return without(scored, loser)
    highest = max(scores[seat] for seat in state.still_in if seat != loser)
    scores = tuple(highest if seat == loser else scores[seat] for seat in seats)
    return replace(scored, scores=scores, came_back=(*state.came_back, loser), just_came_back=True)


def without(state: StateT, seat: int) -> StateT:
    """R11: the others play on, and the last player left wins."""
    rest = replace(state, out=(*state.out, seat))
    return replace(rest, winners=rest.still_in) if len(rest.still_in) == 1 else rest
