"""The tables that this process has in memory. The log is the truth; this is a bounded copy."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from typing import Any, Final
from weakref import WeakValueDictionary

from pakka.tables.entries import Entry
from pakka.tables.fold import unfold
from pakka.tables.identity import ID
from pakka.tables.live import Live
from pakka.tables.refusals import NotFound, Unavailable
from pakka.tables.store.access import Access
from pakka.tables.store.leases import present_elsewhere

SIZE: Final = 1000  # tables kept after their last use


class Cache:
    def __init__(self, access: Access) -> None:
        self.closing = False
        self._access = access
        # Weak, so that a table has one copy for as long as anyone is reading or changing it.
        self._tables: WeakValueDictionary[str, Live] = WeakValueDictionary()
        self._latest: OrderedDict[Live, None] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Live]] = {}
        self._overtaken: set[str] = set()  # changed elsewhere while they were loading
        self._tasks: set[asyncio.Task[None]] = set()

    def peek(self, table_id: str) -> Live | None:
        return self._tables.get(table_id)

    async def get(self, table_id: str, *, fresh: bool = False) -> Live:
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

    async def catch_up(self, live: Live) -> bool:
        """Read what other processes have done, holding `live.lock`. Gives whether the log grew."""
        table, live.stale = live.table, False
        try:
            log, elsewhere = await self._access.read(self._read, table.id, table.seq)
        except BaseException:
            live.stale = True
            raise
        if not log:  # not even the entry that we already had
            self._tables.pop(table.id, None)
            live.gone = True
            live.wake()
            raise NotFound("no_table")
        if elsewhere != live.elsewhere:
            live.elsewhere = elsewhere
            live.presence_changed()
        live.advance(unfold(table.id, table, log[1:]))
        return len(log) > 1

    def keep(self, live: Live) -> Live:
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
                self._overtaken.add(table_id)
            if live := self._tables.get(table_id):
                live.stale = True
                if live.readers:
                    self.spawn(self._refresh(live))

    def dismiss_readers(self) -> None:
        """End every wait, so that the process can stop at once."""
        self.closing = True
        for live in self._tables.values():
            live.wake()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _refresh(self, live: Live) -> None:
        with suppress(NotFound, Unavailable):  # its readers find it gone, or try again
            async with live.lock:
                if live.stale:
                    await self.catch_up(live)

    async def _load(self, table_id: str) -> Live:
        try:
            live = await self._access.read(self._replay, table_id)
            live.stale = table_id in self._overtaken
            return self.keep(live)
        finally:
            del self._loading[table_id]
            self._overtaken.discard(table_id)

    def _replay(self, table_id: str) -> Live:
        log, elsewhere = self._read(table_id, 0)
        if not log:
            raise NotFound("no_table")
        live = Live(unfold(table_id, None, log))
        live.elsewhere = elsewhere
        return live

    def _read(self, table_id: str, seq: int) -> tuple[list[tuple[float, Entry]], frozenset[str]]:
        store = self._access.store
        return store.read(table_id, seq), present_elsewhere(store, table_id, time.time())
