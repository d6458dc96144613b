"""A browser's news of a table, by poll or as a stream.

The browser's cursor is a ply, and a stamp that changes whenever its `TableInfo` may have. Both
follow from the log and from presence, so a browser can take its cursor to any process.
"""

from collections.abc import AsyncGenerator
from typing import Final

from pakka.service.frames import frame
from pakka.service.live.follower import Follower, following
from pakka.service.live.live_table import Step
from pakka.service.live.table_service import TableService
from pakka.service.table_info import table_info
from pakka.service.tables import assistance, due_times, turns
from pakka.service.tables.claims import claim_state
from pakka.service.tables.context import Context
from pakka.service.wire.table import Frame, Update

HEARTBEAT: Final = 4.0  # seconds; a client that hears nothing for longer knows its link is dead


async def poll(
    service: TableService,
    table_id: str,
    person: str | None,
    ply: int | None = None,
    stamp: str = "",
) -> Update:
    """The news after a cursor, as soon as there is any, or else an empty update."""
    async with following(service, table_id, person) as follower:
        cursor = Cursor(follower, ply, stamp)
        await follower.until(cursor.has_news, HEARTBEAT)
        return cursor.advance()


async def stream(
    service: TableService, table_id: str, person: str | None, ply: int | None, stamp: str
) -> AsyncGenerator[Update, None]:
    """An update at once, and then one for each change or heartbeat, until the service closes."""
    async with following(service, table_id, person) as follower:
        cursor = Cursor(follower, ply, stamp)
        await follower.until(lambda: True, HEARTBEAT)  # so that the person counts as present
        while not service.cache.closing:
            yield cursor.advance()
            await follower.until(cursor.has_news, HEARTBEAT)


class Cursor:
    """How much of a table one browser has been told."""

    def __init__(self, follower: Follower, ply: int | None, stamp: str) -> None:
        self._follower, self._live = follower, follower.live
        self._ply, self._stamp = ply, stamp

    def has_news(self) -> bool:
        return self._live.ply != self._ply or _stamp(self._follower.context()) != self._stamp

    def advance(self) -> Update:
        """All that is new, which then counts as told."""
        live, context = self._live, self._follower.context()
        table, seat, stamp = context.table, context.seat, _stamp(context)
        steps = self._missed(seat)
        jump = steps is None and table.play.status != "lobby"
        if jump:
            steps = [Step(table, live.recent[-1].events)]
        info = table_info(context) if stamp != self._stamp else None
        self._ply, self._stamp = live.ply, stamp
        deadline = due_times.deadline(table)
        return Update(
            ply=live.ply,
            stamp=stamp,
            table=info,
            frames=[_frame(step, seat) for step in steps or ()],
            jump=jump,
            seconds_left=None if deadline is None else max(0.0, deadline - context.now),
            may_undo=assistance.may_undo(table, seat),
        )

    def _missed(self, seat: int | None) -> list[Step] | None:
        """None if the present cannot be reached step by step: from another seat, or by an undo."""
        if self._ply is None or not self._stamp.startswith(f"{seat}-"):
            return None
        steps = self._live.since(self._ply)
        return None if any(step.table.require_play().was_undone for step in steps or ()) else steps


def _stamp(context: Context) -> str:
    """The reader's seat, the last entry that was not a mere move, and who is present.

    The rest changes with time alone: who has the host's controls, how each claim stands, and
    whether play has stalled.
    """
    table, members = context.table, context.roster.members.values()
    here = sum(1 << place for place, each in enumerate(members) if each.person in context.present)
    claims = "".join(claim_state(context, each.claim)[0] for each in members if each.claim)
    timed = f"{context.acting_host}-{claims}-{context.is_stalled:d}"
    return f"{context.seat}-{table.info_seq}-{here:x}-{timed}"


def _frame(step: Step, seat: int | None) -> Frame:
    play, forced = step.table.require_play(), turns.forced_move(step.table, seat)
    return frame(play.ply, play.position, play.passed_through, step.events, seat, forced)
