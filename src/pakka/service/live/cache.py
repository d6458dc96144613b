"""The tables that this process has in memory. The log is the truth; this is a bounded copy."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from typing import Final
from weakref import WeakValueDictionary

from pakka.service.errors import NotFound, Unavailable
from pakka.service.identity import ID
from pakka.service.live.background import Offload, Tasks
from pakka.service.live.commit import replay_rows
from pakka.service.live.live_table import LiveTable
from pakka.service.store import Peers, Store

SIZE: Final = 1000  # tables kept after their last use


class Cache:
    def __init__(self, store: Store, peers: Peers, tasks: Tasks, offload: Offload) -> None:
        self.closing = False
        self._store, self._peers, self._tasks, self._offload = store, peers, tasks, offload
        # Weak, so that a table has one copy for as long as anyone is reading or changing it.
        self._tables: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._latest: OrderedDict[LiveTable, None] = OrderedDict()
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._changed_while_loading: set[str] = set()

    def peek(self, table_id: str) -> LiveTable | None:
        return self._tables.get(table_id)

    async def get(self, table_id: str, *, fresh: bool = False) -> LiveTable:
        """With `fresh`, it holds all that any process had committed when we were called."""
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
            async with live.lock:
                await self.catch_up(live)
        return live

    async def catch_up(self, live: LiveTable) -> bool:
        """Read what other processes have done, holding `live.lock`. Gives whether the log grew."""
        table, live.stale = live.table, False
        try:
            log = await self._store.read(table.id, table.seq)
            elsewhere = await self._peers.last_seen(table.id)
        except BaseException:
            live.stale = True
            raise
        if not log:  # not even the entry that we already had
            self._tables.pop(table.id, None)
            live.gone = True
            live.wake()
            raise NotFound("no_table")
        live.elsewhere = elsewhere
        live.advance(replay_rows(table.id, table, log[1:]))
        return len(log) > 1

    def keep(self, live: LiveTable) -> LiveTable:
        live = self._tables.setdefault(live.table.id, live)
        self._latest[live] = None
        self._latest.move_to_end(live)
        if len(self._latest) > SIZE:
            self._latest.popitem(last=False)
        return live

    def changed(self, table_ids: Iterable[str] | None) -> None:
        """Another process has changed these tables, or with None perhaps any."""
        for table_id in [*self._tables, *self._loading] if table_ids is None else table_ids:
            if table_id in self._loading:
                self._changed_while_loading.add(table_id)
            if live := self._tables.get(table_id):
                live.stale = True
                if live.followers:
                    self._tasks.start(self._refresh(live))

    def dismiss_followers(self) -> None:
        """End every wait, so that the process can stop at once."""
        self.closing = True
        for live in self._tables.values():
            live.wake()

    async def _refresh(self, live: LiveTable) -> None:
        with suppress(NotFound, Unavailable):  # its followers find it gone, or try again
            async with live.lock:
                if live.stale:
                    await self.catch_up(live)

    async def _load(self, table_id: str) -> LiveTable:
        try:
            log = await self._store.read(table_id)
            if not log:
                raise NotFound("no_table")
            live = await self._offload(lambda: LiveTable(replay_rows(table_id, None, log)))
            live.elsewhere = await self._peers.last_seen(table_id)
            live.stale = table_id in self._changed_while_loading
            return self.keep(live)
        finally:
            del self._loading[table_id]
            self._changed_while_loading.discard(table_id)
