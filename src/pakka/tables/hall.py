"""All tables, as one process serves them: decide, commit, and only then tell anyone."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence, Set
from contextlib import asynccontextmanager

from pakka.errors import PakkaError
from pakka.games.game import Event
from pakka.tables import lobby, turns
from pakka.tables.asking import Asking
from pakka.tables.cache import Cache
from pakka.tables.driver import Driver
from pakka.tables.entries import Entry, Rematched
from pakka.tables.fold import unfold
from pakka.tables.identity import Tokens, new_id
from pakka.tables.live import Live
from pakka.tables.presence import Presence
from pakka.tables.refusals import Conflict, Unavailable
from pakka.tables.store.access import Access
from pakka.tables.store.logs import Store
from pakka.tables.store.rows import Append
from pakka.tables.table import Table


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tokens = Tokens(store.secret())
        self.access = Access(store)
        self.cache = Cache(self.access)
        self.presence = Presence(self.access, self._presence_changed)
        self._driver = Driver(self.access, self.cache, self._change)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.access.listen(self.cache.changed)
        self.cache.spawn(self.presence.run(self.cache.changed))
        self.cache.spawn(self._driver.run(self._waking))
        try:
            yield
        finally:
            self._driver.stop()
            await self.cache.close()
            await self.presence.close()
            await self.access.close()

    def present(self, live: Live) -> Set[str]:
        here = self.presence.here(live.table.id)
        return live.elsewhere | here if live.elsewhere else here

    async def open(self, entries: Sequence[Entry]) -> Table:
        # In a thread, since a table that starts from a record replays all of it.
        append = await asyncio.to_thread(_append, new_id(), None, entries)
        committed = await self.access.append([append])
        assert committed, "a random id was taken"
        return self._admit(append)

    async def ask(
        self, table_id: str, person: str, decide: Callable[[Asking], list[Entry]]
    ) -> Table:
        """Do what a person asks. Gives the table as that left it."""
        table = await self._change(
            table_id, lambda table, present: decide(Asking(table, person, present))
        )
        self.greet(table, person)
        return table

    def greet(self, table: Table, person: str | None) -> None:
        """A member who makes a request is here."""
        if person is not None and table.member(person):
            self.presence.seen(table.id, person)

    async def move(self, table_id: str, person: str, ply: int, move: str) -> None:
        """Sending a move again is no error, since its first reply may have been lost."""
        try:
            await self.ask(table_id, person, lambda asking: turns.move(asking, ply, move))
        except Conflict:
            table = (await self.cache.get(table_id)).table
            if ply >= table.ply:
                raise
            made = await self.access.read(self.store.move_at, table_id, ply)
            if made is None or (made.seat, made.move) != (table.seat_of(person), move):
                raise

    async def events_since(self, live: Live, ply: int) -> tuple[Table, list[Event]]:
        """The table now, and all that everyone saw after `ply`."""
        table, steps = live.table, live.since(min(ply, live.ply))
        if steps is not None:
            return table, [event for step in steps for event in step.events]
        log = await self.access.read(self.store.read, table.id)
        replay = unfold(table.id, None, log[: table.seq + 1])
        by_ply = await asyncio.to_thread(lambda: {t.ply: t for t in replay if t.ply > ply})
        return table, [event for each in by_ply.values() for event in each.events()]

    async def _change(
        self, table_id: str, decide: Callable[[Table, Set[str]], list[Entry]]
    ) -> Table:
        """A commit proves that our copy was current. Any other answer waits until a read has."""
        live = await self.cache.get(table_id)
        async with live.lock:
            current = False
            while True:
                try:
                    entries = decide(live.table, self.present(live))
                except PakkaError:
                    if current:
                        raise
                    entries = []
                if await self._commit(live, entries) if entries else current:
                    return live.table
                overtaken = await self.cache.catch_up(live)
                assert overtaken or not entries, "an append was refused, yet the log has not grown"
                current = True

    async def _commit(self, live: Live, entries: list[Entry]) -> bool:
        own = _append(live.table.id, live.table, entries)
        rematches = [
            _append(entry.table, None, lobby.rematch_opening(live.table))
            for entry in entries
            if isinstance(entry, Rematched)
        ]
        try:
            if not await self.access.append([own, *rematches]):
                return False
        except (Unavailable, asyncio.CancelledError):
            live.stale = True  # the commit may have gone through all the same
            raise
        for rematch in rematches:
            self._admit(rematch)
        live.advance(own.steps)
        self._driver.schedule(live.table)
        return True

    def _admit(self, append: Append) -> Table:
        table = self.cache.keep(Live(append.steps)).table
        self._driver.schedule(table)
        return table

    def _presence_changed(self, table_id: str) -> None:
        if live := self.cache.peek(table_id):
            live.presence_changed()
            if self._wakes(live):
                self._driver.nudge(table_id)

    def _waking(self) -> set[str]:
        """A pause may be committed just after the arrival that should have ended it."""
        attended = map(self.cache.peek, self.presence.tables())
        return {live.table.id for live in attended if live and self._wakes(live)}

    def _wakes(self, live: Live) -> bool:
        return turns.wakes(live.table, self.present(live))


def _append(table_id: str, table: Table | None, entries: Sequence[Entry]) -> Append:
    now = time.time()
    return Append(table, entries, list(unfold(table_id, table, ((now, each) for each in entries))))
