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
        self.woken = asyncio.Event()
        self.left = False
        self._caller = caller
        self._stack = stack
        self._linger = linger
        self._counted = False

    def leave(self) -> None:
        self.left = True
        self.woken.set()

    async def until(self, has_news: Callable[[], bool], seconds: float) -> None:
        """Wait for `has_news`, but no longer than `seconds`."""
        timed_out = False

        def ring() -> None:
            nonlocal timed_out
            timed_out = True
            self.woken.set()

        timer = asyncio.get_running_loop().call_later(seconds, ring)
        try:
            while True:
                await self._look()
                if has_news() or timed_out or self.left or self._caller.hall.cache.closing:
                    return
                await self.woken.wait()
        finally:
            timer.cancel()

    async def _look(self) -> None:
        hall, person, table = self._caller.hall, self._caller.person, self.live.table
        if not self._counted and person and table.member(person):
            self._counted = True
            self._stack.enter_context(hall.presence.connected(table.id, person, self._linger))
        self.woken.clear()
        if self.live.stale and not self.live.lock.locked():
            with suppress(Unavailable):  # what we have is still true, and we shall look again
                await hall.cache.get(table.id)
        if self.live.gone:
            raise NotFound("no_table")


@asynccontextmanager
async def following(
    caller: Caller, table_id: str, linger: float = AFTER_CONNECTION
) -> AsyncIterator[Follower]:
    with ExitStack() as stack:
        live = await caller.hall.cache.get(table_id, fresh=True)
        follower = Follower(caller, live, stack, linger)
        live.readers.add(follower.woken)
        stack.callback(live.readers.remove, follower.woken)
        yield follower
