"""The service's `Store` and `Peers` on SQL: reads run in a few threads, and writes in one."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from typing import Final, TypeVar, TypeVarTuple

from pakka.server.store import leases
from pakka.server.store.database import BRIEF_WAIT, Database
from pakka.service.errors import Unavailable
from pakka.service.store import ALL, Append, LogRow, Peers, PresentPeople, TableRow, within_deadline

logger = logging.getLogger(__name__)

READERS: Final = 3
DEADLINE: Final = 5.0  # seconds
REWRITING_SHARE: Final = 0.01  # of all time, at most
RELISTEN: Final = 0.5  # seconds

T = TypeVar("T")
Args = TypeVarTuple("Args")


class SqlStore(Peers):
    def __init__(self, database: Database) -> None:
        self.secret = database.secret()
        self.deadline: float | None = DEADLINE
        self._database = database
        self._readers = ThreadPoolExecutor(READERS, "pakka-read")
        self._writer = ThreadPoolExecutor(1, "pakka-write")
        self._waiting: list[tuple[Sequence[Append], asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._on_change: Callable[[list[str] | None], None] = lambda _table_ids: None
        self._stop = Event()
        self._published = time.time()
        self._files_hold_deleted, self._next_rewrite = False, 0.0

    async def append(self, appends: Sequence[Append]) -> bool:
        """Calls that come during one commit share the next."""
        committed = asyncio.get_running_loop().create_future()
        # Those who gave up are dropped, or a disk that hangs would let the line grow for ever.
        self._waiting = [each for each in self._waiting if not each[1].cancelled()]
        self._waiting.append((appends, committed))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        is_committed = bool(await self._wait_for(committed))
        if is_committed and any(each.erased for each in appends):
            await self._erase_from_files()
        return is_committed

    async def read(self, table_id: str, seq: int = 0, most: int = ALL) -> list[LogRow]:
        return await self._read(self._database.read, table_id, seq, most)

    async def row(self, table_id: str) -> TableRow | None:
        return await self._read(self._database.row, table_id)

    async def entry_at(self, table_id: str, ply: int) -> str | None:
        return await self._read(self._database.entry_at, table_id, ply)

    async def tables_of(self, *people: str, skip: int = 0, most: int = ALL) -> list[TableRow]:
        return await self._read(partial(self._database.tables_of, *people, skip=skip, most=most))

    async def joined_with(self, person: str) -> list[str]:
        return await self._read(self._database.joined_with, person)

    async def join(self, first: str, second: str, sign_out: bool = False) -> bool:
        return await self._write(self._database.join, first, second, sign_out)

    async def signed_out(self) -> list[str]:
        return await self._read(self._database.signed_out)

    async def series_of(self, table_id: str) -> list[str]:
        return await self._read(self._database.series_of, table_id)

    async def find_code(self, code: str, since: float) -> str | None:
        return await self._read(self._database.find_code, code, since)

    async def find_share(self, share: str) -> str | None:
        return await self._read(self._database.find_share, share)

    async def overdue(self, moment: float, most: int) -> list[str]:
        return await self._read(self._database.overdue, moment, most)

    async def delete(self, table_id: str, unchanged_since: float) -> bool:
        if deleted := await self._write(self._database.delete, table_id, unchanged_since):
            await self._erase_from_files()
        return deleted

    async def last_seen(self, table_id: str) -> dict[str, float]:
        return await self._read(leases.seen_elsewhere, self._database, table_id, time.time())

    async def publish(self, present: PresentPeople) -> set[str]:
        since, now = self._published, time.time()
        lapsed = await self._write(leases.renew, self._database, present, since, now)
        self._published = now
        if self._files_hold_deleted:
            await self._erase_from_files(seconds=0)
        return lapsed

    def listen(self, on_change: Callable[[list[str] | None], None]) -> None:
        """It listens until we close, through any outage."""
        loop, self._on_change = asyncio.get_running_loop(), on_change

        def relay() -> None:
            while not self._stop.is_set():
                try:
                    for ids in self._database.changes(self._stop):
                        loop.call_soon_threadsafe(on_change, ids)
                except Exception:
                    logger.debug("Lost the database's notices", exc_info=True)
                    self._stop.wait(RELISTEN)

        Thread(target=relay, name="pakka-listen", daemon=True).start()

    async def aclose(self) -> None:
        """Nobody has been told that a commit still under way is done, so it may be cut off."""
        self._stop.set()
        if self._committing:
            self._committing.cancel()
        self._database.backend.interrupt()
        for threads in (self._writer, self._readers):
            threads.shutdown(cancel_futures=True)

    async def _erase_from_files(self, seconds: float = BRIEF_WAIT) -> None:
        """What a backup's long read or a recent rewrite puts off, each `publish` tries again."""
        self._files_hold_deleted, start = True, time.monotonic()
        with suppress(Unavailable):
            if rewrites := start >= self._next_rewrite:
                self._next_rewrite = start + DEADLINE
                await self._write(self._database.rewrite_files)
                self._next_rewrite = start + (time.monotonic() - start) / REWRITING_SHARE
            is_erased = await self._write(self._database.erase_deleted, seconds)
            self._files_hold_deleted = not (rewrites and is_erased)

    async def _read(self, call: Callable[[*Args], T], *args: *Args) -> T:
        return await self._wait_for(asyncio.wrap_future(self._readers.submit(call, *args)))

    async def _write(self, call: Callable[[*Args], T], *args: *Args) -> T:
        return await self._wait_for(asyncio.wrap_future(self._writer.submit(call, *args)))

    async def _wait_for(self, outcome: asyncio.Future[T]) -> T:
        try:
            async with within_deadline(self):
                return await outcome
        except Unavailable:
            if outcome.cancelled():  # by the deadline
                self._database.backend.interrupt()
            raise

    async def _commit_waiting(self) -> None:
        while group := [each for each in self._waiting if not each[1].cancelled()]:
            self._waiting = []
            commit = self._writer.submit(self._commit, [appends for appends, _ in group])
            outcomes = await asyncio.wrap_future(commit)
            for (appends, committed), outcome in zip(group, outcomes, strict=True):
                if committed.cancelled():  # its caller gave up, and knows of no change
                    self._on_change([append.table.id for append in appends])
                elif isinstance(outcome, Exception):
                    committed.set_exception(outcome)
                else:
                    committed.set_result(outcome)
        self._waiting, self._committing = [], None

    def _commit(self, group: list[Sequence[Append]]) -> list[bool | Exception]:
        outcome: bool | Exception
        try:
            outcome = self._database.append([append for appends in group for append in appends])
        except Exception as error:
            outcome = error
        if outcome is True or isinstance(outcome, Unavailable) or len(group) == 1:
            return [outcome] * len(group)
        # One lost its compare-and-set or is faulty, and must not take the rest with it.
        half = len(group) // 2
        return self._commit(group[:half]) + self._commit(group[half:])
