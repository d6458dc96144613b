"""A reader that waits on a table: a socket, a poll or a long GET.

It has no queue. It is woken, and reads the table as it then stands, so a slow one costs nothing
and holds up nobody.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Final

from pakka.tables.live import Live
from pakka.tables.presence import AFTER_CONNECTION
from pakka.tables.refusals import NotFound, Unavailable
from pakka.web.caller import Caller

TIMER_SLACK: Final = 0.01  # seconds by which a timer may ring early


class Follower:
    def __init__(self, caller: Caller, live: Live, stack: ExitStack, linger: float) -> None:
        self.live = live
        self.left = False
        self._hall, self._person = caller.hall, caller.person
        self._stack, self._linger = stack, linger
        self._uncounted = caller.person is not None  # until they are a member, and so present
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()
        self._shortcut: Callable[[], bool] | None = None
        self._since = 0.0
        live.readers.add(self._changed)
        stack.callback(live.readers.remove, self._changed)

    def leave(self) -> None:
        self.left = True
        self._woken.set()

    async def until(
        self,
        has_news: Callable[[], bool],
        seconds: float,
        shortcut: Callable[[], bool] | None = None,
    ) -> None:
        """Wait for `has_news`, but no longer than `seconds`.

        Meanwhile each change is first offered to `shortcut`. One that it deals with wakes nobody,
        and `seconds` then count from there.
        """
        live, self._since = self.live, self._loop.time()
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
            deadline = self._since + seconds
            if has_news() or self.left or self._loop.time() > deadline - TIMER_SLACK:
                return
            timer = self._loop.call_at(deadline, self._woken.set)
            self._shortcut = shortcut
            try:
                await self._woken.wait()
            finally:
                self._shortcut = None
                timer.cancel()

    def _changed(self) -> None:
        if self._shortcut and self._shortcut():
            self._since = self._loop.time()
        else:
            self._woken.set()

    def _count_in(self) -> None:
        table = self.live.table
        if self._person and table.member(self._person):
            self._uncounted = False
            presence = self._hall.presence.connected(table.id, self._person, self._linger)
            self._stack.enter_context(presence)


@asynccontextmanager
async def following(
    caller: Caller, table_id: str, linger: float = AFTER_CONNECTION
) -> AsyncIterator[Follower]:
    with ExitStack() as stack:
        yield Follower(caller, await caller.hall.cache.get(table_id, fresh=True), stack, linger)
