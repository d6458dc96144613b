"""A position as one seat is shown it."""

from collections.abc import Sequence

from pakka.games.game import Event
from pakka.position import Position
from pakka.web.wire.ui import Frame, Reason


def frame(
    ply: int,
    position: Position,
    trail: Sequence[Position],
    events: list[Event],
    seat: int | None,
    forced: str | None = None,
) -> Frame:
    """`trail` holds the positions that the last move went through on its way to `position`."""
    closing = trail[-1] if trail and trail[-1].round.turn is None else position
    return Frame(
        ply=ply,
        events=events,
        view=position.view(seat),
        closing=closing.view(seat) if closing.round.turn is None else None,
        barred=barred(position) if seat == position.round.turn else {},
        forced=forced,
    )


def barred(position: Position) -> dict[str, Reason]:
    """For the seat in turn alone, as it names cards in their hand."""
    return {move: Reason(why.code, why.params) for move, why in position.barred().items()}
