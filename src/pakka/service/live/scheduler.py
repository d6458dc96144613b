"""Making tables act when they are due: bots' moves, turn clocks and the expiry of lobbies.

A timer follows each of our own commits, and a regular sweep finds what a dead process left.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Set
from contextlib import suppress
from typing import Final, TypeAlias

from pakka.service.errors import Damaged, NotFound, Unavailable
from pakka.service.identity import short_id
from pakka.service.limits import LOBBY_LIFE
from pakka.service.live.budget import Budget
from pakka.service.live.cache import Cache
from pakka.service.live.clock import Clock
from pakka.service.live.tasks import Tasks
from pakka.service.store import Store
from pakka.service.tables import due_times, turns
from pakka.service.tables.changes import Decision
from pakka.service.tables.context import Context
from pakka.service.tables.entries import Entry
from pakka.service.tables.table import Table

logger = logging.getLogger(__name__)

SWEEP: Final = 0.5  # seconds; also how long a due time is left to the process that set it
SWEPT_AT_ONCE: Final = 500
GRACE: Final = 10.0  # seconds for people to reconnect, in which no turn or lobby expires
BURST: Final = 0.002  # seconds for which bots at an instant table may play before they commit

# `TableService.commit`, on nobody's behalf.
Commit: TypeAlias = Callable[[str, None, Decision, float], Awaitable[Context]]


class Scheduler:
    def __init__(
        self, store: Store, cache: Cache, tasks: Tasks, budget: Budget, clock: Clock, commit: Commit
    ) -> None:
        self._store, self._cache, self._tasks, self._budget = store, cache, tasks, budget
        self._clock, self._commit = clock, commit
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._queued: set[str] = set()  # waiting for the budget
        self._swept: set[str] = set()  # being acted on
        self._broken: set[str] = set()
        self._stopped = False
        # These times are monotonic. Until the first, people may still be on their way back.
        self._grace_ends = clock.monotonic() + GRACE
        self._clock_trusted_at = 0.0
        self._clock_offset = clock.time() - clock.monotonic()

    def schedule(self, table: Table) -> None:
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if table.is_playing and (due := due_times.due(table)) is not None:
            # Timers are exact only to the millisecond, and an early one would find nothing due.
            wait = due - self._clock.time()
            delay = wait + 0.002 if wait > 0 else 0
            loop = asyncio.get_running_loop()
            self._timers[table.id] = loop.call_later(delay, self._on_timer, table.id)

    def act_soon(self, table_id: str) -> None:
        if not self._stopped and table_id not in self._queued:
            self._queued.add(table_id)
            self._tasks.start(self._act(table_id))

    def stop(self) -> None:
        self._stopped = True

    async def run(self, stalled: Callable[[], Set[str]]) -> None:
        """`stalled` gives more tables to act on, which no due time leads to."""
        while True:
            with suppress(Unavailable):
                most = SWEPT_AT_ONCE + len(self._broken) + len(self._queued)
                overdue = await self._store.overdue(self._clock.time() - SWEEP, most)
                for table_id in {*overdue, *stalled()} - self._swept - self._broken:
                    self._swept.add(table_id)
                    self.act_soon(table_id)
            await asyncio.sleep(SWEEP)

    def _on_timer(self, table_id: str) -> None:
        del self._timers[table_id]
        self.act_soon(table_id)

    async def _act(self, table_id: str) -> None:
        try:
            live = self._cache.peek(table_id)
            is_paced = live is not None and live.table.pace != "instant"
            await (self._budget.throttle() if is_paced else self._budget.wait_for_slice())
            self._queued.remove(table_id)
            table = (await self._commit(table_id, None, self._due_entries, BURST)).table
            if table.play.status == "lobby" and self._grace_is_over():
                await self._expire(table_id)
        except NotFound:
            pass
        except Unavailable:  # it stays due, so a sweep tries again
            self._grace_ends = self._clock.monotonic() + GRACE
        except Damaged:  # the cache has logged it
            self._broken.add(table_id)
        except Exception:
            logger.exception("Table %s cannot go on", short_id(table_id))
            self._broken.add(table_id)
        finally:
            self._swept.discard(table_id)

    async def _expire(self, table_id: str) -> None:
        if await self._store.delete(table_id, self._clock.time() - LOBBY_LIFE):
            self._cache.changed([table_id])

    def _due_entries(self, context: Context) -> list[Entry]:
        table, grace_is_over = context.table, self._grace_is_over()
        if table.play.status == "lobby":
            may_be_wanted = context.present or self._clock.monotonic() < self._clock_trusted_at
            has_expired = table.updated + LOBBY_LIFE <= context.now
            renew = has_expired and may_be_wanted and not table.is_full
            return [turns.restart_waits(table)] if renew else []
        if not grace_is_over and due_times.deadline(table) is not None:
            return []
        return turns.due_entries(context)

    def _grace_is_over(self) -> bool:
        """Whether people have had time to come back since a start, an outage or a clock's jump."""
        now = self._clock.monotonic()
        offset = self._clock.time() - now
        if abs(offset - self._clock_offset) > due_times.CLOCK_JUMP:
            self._grace_ends, self._clock_trusted_at = now + GRACE, now + LOBBY_LIFE
        self._clock_offset = offset
        return now >= self._grace_ends
