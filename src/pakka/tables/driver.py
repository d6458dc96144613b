"""Acting on due times. A timer follows our own commits; a sweep finds what a dead process left."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Set
from contextlib import suppress
from typing import Final, TypeAlias

from pakka.tables import pacing, turns
from pakka.tables.cache import Cache
from pakka.tables.entries import Entry
from pakka.tables.refusals import NotFound, Unavailable
from pakka.tables.store.access import Access
from pakka.tables.table import Table
from pakka.tables.terms import LOBBY_LIFE

log = logging.getLogger(__name__)

SWEEP: Final = 0.5  # seconds; also how long a due time is left to the process that set it
SWEPT_AT_ONCE: Final = 500
RECONNECTING: Final = 10.0  # seconds after a start or an outage in which no turn clock runs out

Change: TypeAlias = Callable[[str, Callable[[Table, Set[str]], list[Entry]]], Awaitable[Table]]


class Driver:
    def __init__(self, access: Access, cache: Cache, change: Change) -> None:
        self._access = access
        self._cache = cache
        self._change = change
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._swept: set[str] = set()  # being acted on
        self._broken: set[str] = set()
        self._clocks_from = time.time() + RECONNECTING
        self._stopped = False

    def schedule(self, table: Table) -> None:
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if table.status == "playing" and (due := pacing.due(table)) is not None:
            # Timers are exact only to the millisecond, and an early one would find nothing due.
            wait = due - time.time()
            delay = wait + 0.002 if wait > 0 else 0
            self._timers[table.id] = asyncio.get_running_loop().call_later(
                delay, self._ring, table.id
            )

    def nudge(self, table_id: str) -> None:
        if not self._stopped:
            self._cache.spawn(self._act(table_id))

    def stop(self) -> None:
        self._stopped = True

    async def run(self, waking: Callable[[], Set[str]]) -> None:
        """`waking` gives the tables that paused themselves and have a player again."""
        store = self._access.store
        while True:
            with suppress(Unavailable):
                most = SWEPT_AT_ONCE + len(self._broken)
                overdue = await self._access.read(store.overdue, time.time() - SWEEP, most)
                for table_id in {*overdue, *waking()} - self._swept - self._broken:
                    self._swept.add(table_id)
                    self.nudge(table_id)
            await asyncio.sleep(SWEEP)

    def _ring(self, table_id: str) -> None:
        del self._timers[table_id]
        self.nudge(table_id)

    async def _act(self, table_id: str) -> None:
        try:
            table = await self._change(table_id, self._due_entries)
            if table.status == "lobby" and await self._access.write(self._expire, table_id):
                self._cache.changed([table_id])
        except NotFound:
            pass
        except Unavailable:  # it stays due, so a sweep tries again
            self._clocks_from = time.time() + RECONNECTING
        except Exception:
            log.exception("Table %s… cannot go on", table_id[:8])
            self._broken.add(table_id)
        finally:
            self._swept.discard(table_id)

    def _due_entries(self, table: Table, present: Set[str]) -> list[Entry]:
        now = time.time()
        if now < self._clocks_from and pacing.deadline(table) is not None:
            return []
        return turns.unprompted(table, present, now)

    def _expire(self, table_id: str) -> bool:
        return self._access.store.delete(table_id, unchanged_since=time.time() - LOBBY_LIFE)
