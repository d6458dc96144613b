"""Work that no request waits for, and work that is too long for the event loop."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Protocol, TypeVar

T = TypeVar("T")


class Offload(Protocol):
    """Runs a long computation. A server gives it a thread, so that other tables need not wait."""

    async def __call__(self, work: Callable[[], T], /) -> T: ...


async def run_here(work: Callable[[], T]) -> T:
    """The `Offload` for where there are no threads."""
    return work()


class Tasks:
    """Holds tasks while they run, since asyncio does not."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[object, object, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def cancel_all(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
