"""The event loop's way to the store: reads in a few threads, and writes in one, grouped."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread
from typing import Final, TypeVar, TypeVarTuple

from pakka.tables.refusals import Unavailable
from pakka.tables.store.logs import Store
from pakka.tables.store.rows import Append

log = logging.getLogger(__name__)

READERS: Final = 3
RELISTEN: Final = 0.5  # seconds

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Access:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._readers = ThreadPoolExecutor(READERS, "pakka-read")
        self._writer = ThreadPoolExecutor(1, "pakka-write")
        self._waiting: list[tuple[Sequence[Append], asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._stop = Event()

    async def read(self, call: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, call, *args)

    async def write(self, call: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, call, *args)

    async def append(self, appends: Sequence[Append]) -> bool:
        """As `Store.append`. Calls that come during one commit share the next."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((appends, committed))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return bool(await committed)

    def listen(self, on_change: Callable[[list[str] | None], None]) -> None:
        """Pass `Store.changes` to the event loop until we close, through any outage."""
        loop = asyncio.get_running_loop()

        def relay() -> None:
            while not self._stop.is_set():
                try:
                    for ids in self.store.changes(self._stop):
                        loop.call_soon_threadsafe(on_change, ids)
                except Exception:
                    log.debug("Lost the database's notices", exc_info=True)
                    self._stop.wait(RELISTEN)

        Thread(target=relay, name="pakka-listen", daemon=True).start()

    async def close(self) -> None:
        self._stop.set()
        if self._committing:
            await self._committing
        self._writer.shutdown()
        self._readers.shutdown()

    async def _commit_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            outcomes = await self.write(self._commit, [appends for appends, _ in group])
            for (_, committed), outcome in zip(group, outcomes, strict=True):
                if committed.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    committed.set_exception(outcome)
                else:
                    committed.set_result(outcome)
        self._committing = None

    def _commit(self, group: list[Sequence[Append]]) -> list[bool | Exception]:
        outcome: bool | Exception
        try:
            outcome = self.store.append([append for appends in group for append in appends])
        except Exception as error:
            outcome = error
        if outcome is True or isinstance(outcome, Unavailable) or len(group) == 1:
            return [outcome] * len(group)
        # One lost its compare-and-set or is faulty, and must not take the rest with it.
        half = len(group) // 2
        return self._commit(group[:half]) + self._commit(group[half:])
