"""The one budget for all work that can wait, shared fairly between the addresses that ask for it.

Work is done in slices. Between two, the budget rests for at least as long as the process has worked
since the last rest, so it takes at most half of the time that moves leave over. Each address has
one place in the queue, however much it asks for.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Final, TypeVar
from weakref import WeakValueDictionary

from pakka.server.limiter import RateLimit
from pakka.service.live.budget import SLICE, Budget

LONG_SLICE: Final = 5 * SLICE  # work past this rests threefold, since a move may wait for all of it
LONGEST_REST: Final = 0.1  # seconds
LARGE_AT_ONCE: Final = 3  # requests of one address that hold much memory; the rest wait

T = TypeVar("T")


class Client:
    def __init__(self, address: str) -> None:
        self.address = address
        self.place_in_queue = asyncio.Lock()
        self.large_requests = asyncio.Semaphore(LARGE_AT_ONCE)


@dataclass
class ClientRequest:
    """One request or socket."""

    client: Client
    is_large: bool = False


# Tasks and timers inherit it, so bots' moves count for whoever last acted at their table.
_current: ContextVar[ClientRequest] = ContextVar("request")


class SharedBudget(Budget):
    def __init__(self, per_second: int) -> None:
        """An address passes `throttle` without queueing `per_second` times a second."""
        self._unqueued = RateLimit("too_many_requests", per_second, 1)
        self._clients: WeakValueDictionary[str, Client] = WeakValueDictionary()
        self._own_work = ClientRequest(Client(""))
        self._queue = asyncio.Lock()
        self._worked_before_rest = time.process_time()
        self._rest_ended = time.monotonic()

    @contextmanager
    def serving(self, address: str) -> Iterator[None]:
        request = ClientRequest(self._clients.setdefault(address, Client(address)))
        _current.set(request)
        try:
            yield
        finally:
            if request.is_large:
                request.client.large_requests.release()

    async def admit(self) -> None:
        request = _current.get()
        if not request.is_large:
            await request.client.large_requests.acquire()
            request.is_large = True

    async def wait_for_slice(self) -> None:
        async with self._next_slice():
            pass

    async def throttle(self) -> None:
        if not self._unqueued.try_to_take(_current.get(self._own_work).client.address):
            await self.wait_for_slice()

    async def run(self, work: Callable[[], T]) -> T:
        """In a thread, from which the event loop can take the interpreter for a move."""
        async with self._next_slice():
            return await asyncio.to_thread(work)

    @asynccontextmanager
    async def _next_slice(self) -> AsyncIterator[None]:
        async with _current.get(self._own_work).client.place_in_queue, self._queue:
            await self._rest()
            yield

    async def _rest(self) -> None:
        worked = time.process_time() - self._worked_before_rest
        if worked < SLICE:  # timers are no finer than that
            await asyncio.sleep(0)
            return
        idle = max(time.monotonic() - self._rest_ended - worked, 0)
        self._worked_before_rest += worked
        owed = worked + 2 * max(worked - LONG_SLICE, 0)
        await asyncio.sleep(min(owed - idle, LONGEST_REST))
        self._rest_ended = time.monotonic()
