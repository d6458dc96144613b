"""The rounds that a table will remember, such as a Lappi."""

from collections.abc import Callable, Iterable

from pakka.engine.dealing import Seats
from pakka.engine.game import Result
from pakka.engine.options import Rules
from pakka.engine.position import Position
from pakka.engine.registry import Part
from pakka.service.wire.table import Moment

# Gives the kind of each such loss in a round, with the side that had it.
MOMENTS_PART: Part[Callable[[Rules, Result], Iterable[tuple[str, Seats]]]] = Part("moments")


def moments(position: Position) -> list[Moment]:
    """Those of the finished rounds, the oldest first. They rest on public results alone."""
    if not MOMENTS_PART.exists(position.game):
        return []
    find, results = MOMENTS_PART.of(position.game), position.results()
    last = position.number if position.turn is None else position.number - 1
    return [
        Moment(number, kind, seats)
        for number, result in enumerate(results, start=last - len(results) + 1)
        for kind, seats in find(position.rules, result)
    ]
