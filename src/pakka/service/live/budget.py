"""Sharing one event loop between moves and the work that can wait."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from typing import Final, TypeVar

SLICE: Final = 0.001  # seconds of work between two waits

T = TypeVar("T")


class Budget:
    """Heavy work is cut into short slices, and waits here before each.

    This one is for a single user, so it only lets other tasks in. A server's makes clients queue.
    """

    async def wait_for_slice(self) -> None:
        """Wait until a slice of work may be done."""
        await asyncio.sleep(0)

    async def throttle(self) -> None:
        """Before a small piece of ordinary play. It waits only if the client has asked for many."""

    async def admit(self) -> None:
        """Before a request takes much memory. It counts as a large one until its reply is sent."""

    async def run(self, work: Callable[[], T]) -> T:
        """Do work that cannot be cut into slices."""
        return work()

    async def sliced(self, items: Iterable[T]) -> AsyncIterator[T]:
        """Making an item, and what the caller does with it, count towards a slice."""
        stop = time.perf_counter() + SLICE
        for item in items:
            yield item
            if time.perf_counter() > stop:
                await self.wait_for_slice()
                stop = time.perf_counter() + SLICE
