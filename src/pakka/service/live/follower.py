"""A client that waits for a table to change: a socket, a poll or a long GET.

It has no queue. It is woken, and reads the table as it then stands, so a slow one costs nothing
and holds up nobody.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Final

from pakka.service.errors import NotFound, Unavailable
from pakka.service.live.live_table import LiveTable
from pakka.service.live.presence import AFTER_CONNECTION
from pakka.service.live.table_service import TableService
from pakka.service.tables.context import Context

TIMER_SLACK: Final = 0.01  # seconds by which a timer may fire early


class Follower:
    def __init__(
        self,
        service: TableService,
        live: LiveTable,
        identities: Sequence[str],
        stack: ExitStack,
        linger: float,
    ) -> None:
        self.live = live
        self._service, self._stack, self._linger = service, stack, linger
        self._identities = identities
        self._is_present = False  # a person counts as present only once they are a member
        self._loop = asyncio.get_running_loop()
        self._woken = asyncio.Event()  # set while there may be news that we have not looked for
        self._woken.set()
        self._alarm = 0.0  # when our timer next wakes us
        live.followers.add(self._woken)
        stack.callback(live.followers.remove, self._woken)

    def context(self) -> Context:
        return self._service.context(self.live, self._identities)

    async def until(self, has_news: Callable[[], bool], seconds: float) -> None:
        """Wait for `has_news`, but no longer than `seconds`, or than the service runs."""
        live, cache = self.live, self._service.cache
        deadline = self._loop.time() + seconds
        while True:
            self._count_as_present()
            was_woken = self._woken.is_set()
            self._woken.clear()
            if live.stale and not live.reading.locked():
                with suppress(Unavailable):  # what we have is still true, and we shall look again
                    await cache.get(live.table.id)
            self._service.tokens.require_signed_in(self._identities[0])
            if live.gone:
                raise NotFound("no_table")
            live.require_intact()
            now = self._loop.time() + TIMER_SLACK
            if (was_woken and has_news()) or cache.closing or now > deadline:
                return await self._service.budget.throttle()
            if now > self._alarm:  # an earlier wait's timer will do, and saves a new one each move
                self._alarm = deadline
                self._loop.call_at(deadline, self._woken.set)
            await self._woken.wait()

    def _count_as_present(self) -> None:
        table, roster = self.live.table, self.live.table.roster
        if not self._is_present and roster.member(person := roster.known_as(self._identities)):
            self._is_present = True
            connection = self._service.presence.connected(table.id, person, self._linger)
            self._stack.enter_context(connection)


@asynccontextmanager
async def following(
    service: TableService, table_id: str, person: str | None, linger: float = AFTER_CONNECTION
) -> AsyncIterator[Follower]:
    """Afterwards the person still counts as present for `linger` seconds."""
    with ExitStack() as stack:
        live = await service.cache.get(table_id, fresh=True)
        identities = await service.identities(person)  # all, as they may lose a seat meanwhile
        service.cache.require_room_to_follow(live)
        yield Follower(service, live, identities, stack, linger)
