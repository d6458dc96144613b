"""A reader that waits on a table: a socket, a poll or a long GET.

It has no queue. It is woken, and reads the table as it then stands, so a slow one costs nothing
and holds up nobody.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress

from pakka.tables.live import Live
from pakka.tables.presence import AFTER_CONNECTION
from pakka.tables.refusals import NotFound, Unavailable
from pakka.web.caller import Caller


class Follower:
    def __init__(self, caller: Caller, live: Live, stack: ExitStack, linger: float) -> None:
        self.live = live
        self.left = False
        self._hall, self._person = caller.hall, caller.person
        self._stack, self._linger = stack, linger
        self._uncounted = caller.person is not None  # until they are a member, and so present
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._deadline = 0.0
        self._timer: asyncio.TimerHandle | None = None
        live.readers.add(self._woken)
        stack.callback(self._close)

    def leave(self) -> None:
        self.left = True
        self._woken.set()

    async def until(self, has_news: Callable[[], bool], seconds: float) -> None:
        """Wait for `has_news`, but no longer than `seconds`, which is the same in every call."""
        live = self.live
        self._deadline = self._loop.time() + seconds
        if self._timer is None:  # a socket waits once a move, so its one timer is left running
            self._timer = self._loop.call_later(seconds, self._ring)
        while True:
            if self._uncounted:
                self._count_in()
            self._woken.clear()
            if live.stale and not live.lock.locked():
                with suppress(Unavailable):  # what we have is still true, and we shall look again
                    await self._hall.cache.get(live.table.id)
            if live.gone:
                raise NotFound("no_table")
            self.left |= self._hall.cache.closing
            if has_news() or self._timer is None or self.left:
                return
            await self._woken.wait()

    def _ring(self) -> None:
        early = self._deadline - self._loop.time()
        self._timer = self._loop.call_later(early, self._ring) if early > 0.01 else None
        if self._timer is None:
            self._woken.set()

    def _count_in(self) -> None:
        table = self.live.table
        if self._person and table.member(self._person):
            self._uncounted = False
            presence = self._hall.presence.connected(table.id, self._person, self._linger)
            self._stack.enter_context(presence)

    def _close(self) -> None:
        self.live.readers.remove(self._woken)
        if self._timer:
            self._timer.cancel()


@asynccontextmanager
async def following(
    caller: Caller, table_id: str, linger: float = AFTER_CONNECTION
) -> AsyncIterator[Follower]:
    with ExitStack() as stack:
        yield Follower(caller, await caller.hall.cache.get(table_id, fresh=True), stack, linger)
