"""A position as one seat is shown it."""

from collections.abc import Sequence

from pakka.engine.events import Event
from pakka.engine.position import Position
from pakka.service.wire.table import Frame, Reason


def frame(
    ply: int,
    position: Position,
    passed_through: Sequence[Position],
    events: list[Event],
    seat: int | None,
    forced: str | None = None,
) -> Frame:
    """The last move went by way of the positions in `passed_through` to `position`."""
    ended = [each for each in (*passed_through, position) if each.turn is None]
    barred = position.barred() if seat == position.turn else {}  # it names cards in their hand
    return Frame(
        ply=ply,
        events=events,
        view=position.view(seat),
        state=position.state,
        closing=ended[0].view(seat) if ended else None,
        barred={move: Reason(why.code, why.params) for move, why in barred.items()},
        forced=forced,
    )
