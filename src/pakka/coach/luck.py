"""Luck: what is left of a seat's margin once the cost of every seat's decisions is counted."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pakka.coach import hints
from pakka.coach.hints import HINTS_PART
from pakka.coach.review import judge
from pakka.engine.position import Position
from pakka.engine.record import Record
from pakka.engine.registry import find_game
from pakka.engine.replay import positions


@dataclass(frozen=True)
class Breakdown:
    """Totals over the finished rounds that a seat played, in the game's points.

    margin = luck + opponents_cost - partner_cost - cost
    """

    outcome: Literal["won", "lost", "unfinished"]
    rounds: int
    margin: float  # how much better its side did than the other sides' mean
    cost: float  # of its own decisions
    partner_cost: float | None  # None for a seat that plays alone
    opponents_cost: float  # the mean of the other sides, which is this side's share of it
    luck: float


class _FinishedRound(NamedTuple):
    margins: dict[int, float]  # by each seat that played it
    costs: dict[int, float]


class Ledger:
    """Every seat's margin and cost. Like a review, it is given its match a position at a time."""

    def __init__(self, record: Record, seat: int | None = None) -> None:
        """With a `seat`, no time is spent on the rounds after it went out."""
        game = find_game(record.game)
        HINTS_PART.require(game)
        self._sides, self._seat = game.sides(record.rules), seat
        self._rounds: list[_FinishedRound] = []
        self._costs: dict[int, float] = defaultdict(float)  # in the running round
        self._before: Position | None = None

    def see(self, position: Position) -> None:
        before, self._before = self._before, position
        if before is None or before.turn is None or self._seat not in (None, *before.playing):
            return
        if hints.has_choice(view := before.view(before.turn)):
            self._costs[before.turn] += judge(view, position.moves[-1]).loss
        if position.turn is None:
            margins = position.game.margins(position.rules, position.playing, position.state)
            self._rounds.append(_FinishedRound(margins, self._costs))
            self._costs = defaultdict(float)

    def breakdown(self, seat: int, decimals: int = 1) -> Breakdown:
        """The figures are rounded before luck is found, so that they add up as they are shown."""
        (side,) = (side for side in self._sides if seat in side)
        played = [each for each in self._rounds if seat in each.margins]
        margin = own = partner = opponents = 0.0
        for margins, costs in played:
            rivals = [other for other in self._sides if other != side and other[0] in margins]
            margin += margins[seat]
            own += costs[seat]
            partner += sum(costs[each] for each in side if each != seat)
            opponents += sum(costs[each] for other in rivals for each in other) / len(rivals)
        margin, own, partner, opponents = (
            round(total, decimals) for total in (margin, own, partner, opponents)
        )
        luck = round(margin + own + partner - opponents, decimals)
        partner_cost = partner if len(side) > 1 else None
        return Breakdown(
            self._outcome(seat), len(played), margin, own, partner_cost, opponents, luck
        )

    def _outcome(self, seat: int) -> Literal["won", "lost", "unfinished"]:
        state = self._before and self._before.state
        if not state or not (state.winners or seat in state.out):
            return "unfinished"
        return "won" if seat in state.winners else "lost"


def ledger(record: Record, seat: int | None = None) -> Ledger:
    filled = Ledger(record, seat)
    for position in positions(record):
        filled.see(position)
    return filled
