"""Making tables act when they are due: bots' moves, turn clocks and the expiry of lobbies.

A timer follows each of our own commits, and a regular sweep finds what a dead process left.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Set
from contextlib import suppress
from typing import Final, TypeAlias

from pakka.service.errors import NotFound, Unavailable
from pakka.service.limits import LOBBY_LIFE
from pakka.service.live.background import Tasks
from pakka.service.live.cache import Cache
from pakka.service.store import Store
from pakka.service.tables import due_times, turns
from pakka.service.tables.entries import Entry
from pakka.service.tables.request import Request
from pakka.service.tables.table import Table

logger = logging.getLogger(__name__)

SWEEP: Final = 0.5  # seconds; also how long a due time is left to the process that set it
SWEPT_AT_ONCE: Final = 500
RECONNECTING: Final = 10.0  # seconds after a start or an outage in which no turn clock runs out

# `TableService.ask`, on nobody's behalf.
Ask: TypeAlias = Callable[[str, None, Callable[[Request], list[Entry]]], Awaitable[Request]]


class Scheduler:
    def __init__(self, store: Store, cache: Cache, tasks: Tasks, ask: Ask) -> None:
        self._store = store
        self._tasks = tasks
        self._cache = cache
        self._ask = ask
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._swept: set[str] = set()  # being acted on
        self._broken: set[str] = set()
        self._clocks_from = time.time() + RECONNECTING
        self._stopped = False

    def schedule(self, table: Table) -> None:
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if table.status == "playing" and (due := due_times.due(table)) is not None:
            # Timers are exact only to the millisecond, and an early one would find nothing due.
            wait = due - time.time()
            delay = wait + 0.002 if wait > 0 else 0
            loop = asyncio.get_running_loop()
            self._timers[table.id] = loop.call_later(delay, self._on_timer, table.id)

    def act_soon(self, table_id: str) -> None:
        if not self._stopped:
            self._tasks.start(self._act(table_id))

    def stop(self) -> None:
        self._stopped = True

    async def run(self, resumable: Callable[[], Set[str]]) -> None:
        """`resumable` gives the tables that paused themselves and have a player again."""
        while True:
            with suppress(Unavailable):
                most = SWEPT_AT_ONCE + len(self._broken)
                overdue = await self._store.overdue(time.time() - SWEEP, most)
                for table_id in {*overdue, *resumable()} - self._swept - self._broken:
                    self._swept.add(table_id)
                    self.act_soon(table_id)
            await asyncio.sleep(SWEEP)

    def _on_timer(self, table_id: str) -> None:
        del self._timers[table_id]
        self.act_soon(table_id)

    async def _act(self, table_id: str) -> None:
        try:
            table = (await self._ask(table_id, None, self._due_entries)).table
            expired = time.time() - LOBBY_LIFE
            if table.status == "lobby" and await self._store.delete(table_id, expired):
                self._cache.changed([table_id])
        except NotFound:
            pass
        except Unavailable:  # it stays due, so a sweep tries again
            self._clocks_from = time.time() + RECONNECTING
        except Exception:
            logger.exception("Table %s… cannot go on", table_id[:8])
            self._broken.add(table_id)
        finally:
            self._swept.discard(table_id)

    def _due_entries(self, request: Request) -> list[Entry]:
        if request.now < self._clocks_from and due_times.deadline(request.table) is not None:
            return []
        return turns.due_entries(request.table, request.present, request.now)
