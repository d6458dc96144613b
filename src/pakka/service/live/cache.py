"""The tables that this process has in memory. The log is the truth; this is a bounded copy."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from typing import Final
from weakref import WeakValueDictionary

from pakka.service.errors import Damaged, NotFound, TooMany, Unavailable
from pakka.service.identity import ID, short_id
from pakka.service.live.budget import Budget
from pakka.service.live.live_table import LiveTable
from pakka.service.live.stored_log import read_log
from pakka.service.live.tasks import Tasks
from pakka.service.store import Peers, Store, within_deadline

logger = logging.getLogger(__name__)

# What a table takes of memory, in bytes, as measured: its latest plies, and each earlier round.
TABLE_SIZE: Final = 90_000
ROUND_SIZE: Final = 1500

CAPACITY: Final = 80_000_000  # of the tables that are kept after their last use
LONG_MATCH: Final = 250  # rounds
LONG_IN_USE: Final = 40  # such tables that people can follow at once


class Cache:
    def __init__(self, store: Store, peers: Peers, tasks: Tasks, budget: Budget) -> None:
        self.closing, self.capacity = False, CAPACITY
        self._store, self._peers, self._tasks, self._budget = store, peers, tasks, budget
        # Weak, so that a table has one copy for as long as anyone is reading or changing it.
        self._tables: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._latest: OrderedDict[LiveTable, int] = OrderedDict()  # each with its size
        self._size = 0
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._changed_while_loading: set[str] = set()

    def peek(self, table_id: str) -> LiveTable | None:
        return self._tables.get(table_id)

    async def get(self, table_id: str, *, fresh: bool = False) -> LiveTable:
        """With `fresh`, it holds all that any process had committed when we were called."""
        live = await self.get_intact_part(table_id, fresh=fresh)
        live.require_intact()
        return live

    async def get_intact_part(self, table_id: str, *, fresh: bool) -> LiveTable:
        """As `get`, but a damaged table is given as it stood before the damage."""
        live = self._tables.get(table_id)
        if live is None:
            if not ID.fullmatch(table_id):
                raise NotFound("no_table")
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
                fresh = False
            live = await asyncio.shield(self._loading[table_id])
        else:
            self.keep(live)
        if fresh or live.stale:
            await self.catch_up(live)
        return live

    async def catch_up(self, live: LiveTable) -> None:
        """Read what other processes have done. It waits for no commit of ours."""
        table_id = live.table.id
        async with within_deadline(self._store), live.reading:
            live.stale = False
            try:
                live.seen_elsewhere = await self._peers.last_seen(table_id)
                async for table in read_log(self._store, self._budget, table_id, live.table):
                    live.advance([table])
            except Damaged as damage:
                _note_damage(table_id, live, damage)
            except NotFound:
                self._tables.pop(table_id, None)
                live.gone = True
                raise
            except BaseException:
                live.stale = True
                raise
            finally:
                if not live.stale:
                    live.wake()

    def keep(self, live: LiveTable) -> LiveTable:
        live = self._tables.setdefault(live.table.id, live)
        size = TABLE_SIZE + ROUND_SIZE * live.table.play.round_number
        self._size += size - self._latest.pop(live, 0)
        self._latest[live] = size
        while self._size > self.capacity:
            self._size -= self._latest.popitem(last=False)[1]
        return live

    def require_room_to_follow(self, live: LiveTable) -> None:
        """A follower holds its table in memory, whatever the capacity."""
        if live.table.play.round_number > LONG_MATCH and not live.followers:
            followed = [each.table.play for each in self._tables.values() if each.followers]
            if sum(play.round_number > LONG_MATCH for play in followed) >= LONG_IN_USE:
                raise TooMany("too_many_long_matches", rounds=LONG_MATCH)

    def changed(self, table_ids: Iterable[str] | None) -> None:
        """Another process has changed these tables, or with None perhaps any."""
        for table_id in [*self._tables, *self._loading] if table_ids is None else table_ids:
            if table_id in self._loading:
                self._changed_while_loading.add(table_id)
            if live := self._tables.get(table_id):
                live.stale = True
                if live.followers:
                    self._tasks.start(self._refresh(live))

    def forget(self, table_ids: Iterable[str]) -> None:
        """These tables have been deleted. A later table of the same id is read from its start."""
        for table_id in table_ids:
            if live := self._tables.pop(table_id, None):
                live.gone = True
                live.wake()

    def dismiss_followers(self) -> None:
        """End every wait, so that the process can stop at once."""
        self.closing = True
        for live in self._tables.values():
            live.wake()

    async def _refresh(self, live: LiveTable) -> None:
        with suppress(NotFound, Unavailable):  # its followers find it gone, or try again
            if live.stale:
                await self.catch_up(live)

    async def _load(self, table_id: str) -> LiveTable:
        try:
            live = await self._replay(table_id)
            live.seen_elsewhere = await self._peers.last_seen(table_id)
            live.stale = table_id in self._changed_while_loading
            return self.keep(live)
        finally:
            del self._loading[table_id]
            self._changed_while_loading.discard(table_id)

    async def _replay(self, table_id: str) -> LiveTable:
        row, live = await self._store.row(table_id), None
        if row is None:
            raise NotFound("no_table")
        try:
            with suppress(NotFound):  # an empty log, which is damage if the table is still there
                async for table in read_log(self._store, self._budget, table_id, None):
                    live = live or LiveTable([table])
                    live.advance([table])
            if live is None or live.table.play.ply < row.ply:
                if await self._store.row(table_id) is None:
                    raise NotFound("no_table")
                raise Damaged("table_damaged", entry=live.table.seq + 1 if live else 0)
        except Damaged as damage:
            _note_damage(table_id, live, damage)
            if live is None:
                raise
        return live


def _note_damage(table_id: str, live: LiveTable | None, damage: Damaged) -> None:
    entry = int(damage.params["entry"])
    if live is None or live.damaged_at is None:
        logger.error("Table %s is damaged at entry %d of its log", short_id(table_id), entry)
    if live:
        live.damaged_at = entry
