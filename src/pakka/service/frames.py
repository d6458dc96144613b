"""A position as one seat is shown it."""

from collections.abc import Sequence
from itertools import pairwise

from pakka.coach.hints import situation
from pakka.engine.cards import Move
from pakka.engine.errors import IllegalMove
from pakka.engine.events import Event, Played, TrickWon
from pakka.engine.position import Position
from pakka.service.moments import moments
from pakka.service.wire.games import shown
from pakka.service.wire.table import Frame, Moment, Reason


def frame(
    ply: int,
    position: Position,
    passed_through: Sequence[Position],
    events: list[Event],
    seat: int | None,
    forced: str | None = None,
    known_moments: list[Moment] | None = None,
) -> Frame:
    """The last move went by way of the positions in `passed_through` to `position`."""
    ended = [each for each in (*passed_through, position) if each.turn is None]
    view = position.view(seat)
    special = situation(view) if view.legal_moves else None
    return Frame(
        ply=ply,
        events=events,
        view=shown(view),
        state=position.state,
        moments=moments(position) if known_moments is None else known_moments,
        closing=shown(ended[0].view(seat)) if ended else None,
        barred={
            move: Reason(why.code, why.params) for move, why in _barred(position, seat).items()
        },
        forced=forced,
        situation=special.code if special else None,
    )


def frames_between(positions: Sequence[Position], seat: int | None) -> list[Frame]:
    """For the moves that lead from the first of these positions, all of one round, to the last."""
    return [
        frame(len(after.moves), after, (before,), after.events_since(before), seat)
        for before, after in pairwise(positions)
    ]


def trick_so_far(positions: Sequence[Position], seat: int | None) -> list[Frame]:
    """The last of a round's positions, and before it those since the trick on the table began."""
    for start in range(len(positions) - 1, 0, -1):
        kinds = {type(event) for event in positions[start].events_since(positions[start - 1])}
        if Played not in kinds or TrickWon in kinds:
            positions = positions[start:]
            break
    first = frame(len(positions[0].moves), positions[0], (), [], seat)
    return [first, *frames_between(positions, seat)]


def _barred(position: Position, seat: int | None) -> dict[Move, IllegalMove]:
    if seat is None:
        return {}
    if seat == position.turn:
        return position.barred()
    return position.game.barred_ahead(position.round, seat)
