"""A browser's news of a table, by poll or as a stream.

The browser's cursor is a ply, and a stamp that changes whenever its `TableInfo` may have. Both
follow from the log and from presence, so a browser can take its cursor to any process.
"""

from collections.abc import AsyncGenerator
from typing import Final

from pakka.engine.state import MatchState
from pakka.service.frames import frame
from pakka.service.handover import handover
from pakka.service.live.follower import Follower, following
from pakka.service.live.live_table import Step
from pakka.service.live.table_service import TableService
from pakka.service.moments import moments
from pakka.service.table_info import table_info
from pakka.service.tables import assistance, due_times, turns
from pakka.service.tables.claims import claim_state
from pakka.service.tables.context import Context
from pakka.service.wire.table import Frame, Moment, Update

HEARTBEAT: Final = 4.0  # seconds; a client that hears nothing for longer knows its link is dead


async def poll(
    service: TableService,
    table_id: str,
    person: str | None,
    ply: int | None = None,
    stamp: str = "",
    looking: int | None = None,
) -> Update:
    """The news after a cursor, as soon as there is any, or else an empty update."""
    async with following(service, table_id, person) as follower:
        cursor = Cursor(follower, ply, stamp, looking)
        await follower.until(cursor.has_news, HEARTBEAT)
        return cursor.advance()


async def stream(
    service: TableService,
    table_id: str,
    person: str | None,
    ply: int | None,
    stamp: str,
    looking: int | None = None,
) -> AsyncGenerator[Update, None]:
    """An update at once, and then one for each change or heartbeat, until the service closes."""
    async with following(service, table_id, person) as follower:
        cursor = Cursor(follower, ply, stamp, looking)
        await follower.until(lambda: True, HEARTBEAT)  # so that the person counts as present
        while not service.cache.closing:
            yield cursor.advance()
            await follower.until(cursor.has_news, HEARTBEAT)


class Cursor:
    """How much of a table one browser has been told."""

    def __init__(
        self, follower: Follower, ply: int | None, stamp: str, looking: int | None
    ) -> None:
        self._follower, self._live = follower, follower.live
        self._ply, self._stamp, self._looking = ply, stamp, looking
        self._state: MatchState | None = None  # for which `_moments` were found
        self._moments: list[Moment] = []

    def has_news(self) -> bool:
        if self._live.ply != self._ply:
            return True
        context = self._follower.context()
        return _stamp(context, context.shown_seat(self._looking)) != self._stamp

    def advance(self) -> Update:
        """All that is new, which then counts as told."""
        live, context = self._live, self._follower.context()
        table, seat = context.table, context.shown_seat(self._looking)
        stamp, steps = _stamp(context, seat), self._missed(seat)
        jump = steps is None and table.play.status != "lobby"
        if jump:
            steps = [Step(table, live.recent[-1].events)]
        info = table_info(context, self._looking) if stamp != self._stamp else None
        self._ply, self._stamp = live.ply, stamp
        deadline = due_times.deadline(table)
        return Update(
            ply=live.ply,
            stamp=stamp,
            table=info,
            frames=[self._frame(step, seat) for step in steps or ()],
            jump=jump,
            seconds_left=None if deadline is None else max(0.0, deadline - context.now),
            undoable=assistance.undoable_seats(context),
        )

    def _frame(self, step: Step, seat: int | None) -> Frame:
        play, forced = step.table.require_play(), turns.forced_move(step.table, seat)
        if play.state is not self._state:  # once a round, as it goes through the whole match
            self._state, self._moments = play.state, moments(play.position)
        shown = frame(
            play.ply, play.position, play.passed_through, step.events, seat, forced, self._moments
        )
        shown.handover = handover(step.table)
        return shown

    def _missed(self, seat: int | None) -> list[Step] | None:
        """None if the present cannot be reached step by step: from another seat, or by an undo."""
        if self._ply is None or not self._stamp.startswith(f"{seat}-"):
            return None
        steps = self._live.since(self._ply)
        return None if any(step.table.require_play().was_undone for step in steps or ()) else steps


def _stamp(context: Context, seat: int | None) -> str:
    """The reader's seat, the last entry that was not a mere move, and who is present.

    The rest changes with time alone: who has the host's controls, how each claim stands, and
    whether play has stalled.
    """
    table, members = context.table, context.roster.members.values()
    here = sum(1 << place for place, each in enumerate(members) if each.person in context.present)
    claims = "".join(claim_state(context, each.claim)[0] for each in members if each.claim)
    timed = f"{context.acting_host}-{claims}-{context.is_stalled:d}"
    return f"{seat}-{table.info_seq}-{here:x}-{timed}"
