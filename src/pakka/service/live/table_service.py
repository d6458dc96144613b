"""All tables, as one process serves them: decide, commit, and only then tell anyone."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable, Sequence, Set
from contextlib import asynccontextmanager

from pakka.engine.errors import PakkaError
from pakka.service.errors import TooMany, Unavailable
from pakka.service.identity import Tokens, new_id, short_id
from pakka.service.limits import LOG_ENTRIES
from pakka.service.live.budget import Budget
from pakka.service.live.cache import Cache
from pakka.service.live.commit import Commit, commit_of, prepare
from pakka.service.live.live_table import LiveTable
from pakka.service.live.presence import Presence
from pakka.service.live.scheduler import Scheduler
from pakka.service.live.tasks import Tasks
from pakka.service.store import Peers, Store, within_deadline
from pakka.service.tables import due_times, lobby, turns
from pakka.service.tables.changes import replay_steps
from pakka.service.tables.context import Context
from pakka.service.tables.entries import Ended, Entry, Rematched
from pakka.service.tables.table import Status, Table

logger = logging.getLogger(__name__)


class TableService:
    """Each use case that touches a table takes this as its first argument."""

    def __init__(
        self, store: Store, peers: Peers | None = None, budget: Budget | None = None
    ) -> None:
        self._peers, self._tasks = peers or Peers(), Tasks()
        self.store = store
        self.budget = budget or Budget()
        self.tokens = Tokens(store.secret)
        self.cache = Cache(store, self._peers, self._tasks, self.budget)
        self.presence = Presence(self._peers, self._presence_changed)
        self._scheduler = Scheduler(store, self.cache, self._tasks, self.budget, self.commit)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Inside this, bots move, clocks run and other processes are heard."""
        self._peers.listen(self.cache.changed)
        self._tasks.start(self.presence.run(self.cache.changed))
        self._tasks.start(self._scheduler.run(self._waited_for))
        try:
            yield
        finally:
            self._scheduler.stop()
            await self._tasks.cancel_all()
            await self.presence.close()

    def present(self, live: LiveTable) -> Set[str]:
        elsewhere = {person for person, seen in live.elsewhere.items() if seen == math.inf}
        return elsewhere.union(self.presence.here(live.table.id))

    async def identities(self, person: str | None, table: Table | None = None) -> Sequence[str]:
        """The person, and then those that they have joined it with by personal links.

        One with a seat at `table` counts there whatever the rest are, so a move needs no look-up.
        """
        if person is None or (table and table.seat_of(person) is not None):
            return [person or ""]
        return [person, *await self.store.joined_with(person)]

    def context(self, live: LiveTable, identities: Sequence[str]) -> Context:
        """The table as it now stands, with the identity by which it knows this person."""
        table = live.table

        def last_seen(person: str) -> float:
            return max(self.presence.last_seen(table.id, person), live.elsewhere.get(person, 0))

        return Context(
            table, table.known_as(identities), self.present(live), last_seen, time.time()
        )

    def mark_present(self, table: Table, person: str) -> None:
        """A member who makes a request is here."""
        if table.member(person):
            self.presence.seen(table.id, person)

    async def current_context(self, table_id: str, person: str | None) -> Context:
        """The table with all that any process has committed, as this person stands to it."""
        live = await self.cache.get(table_id, fresh=True)
        return self.context(live, await self.identities(person, live.table))

    async def current_table(self, table_id: str) -> Table:
        """The table with all that any process has committed, or with all before any damage."""
        return (await self.cache.get_intact_part(table_id, fresh=True)).table

    async def open(self, entries: Sequence[Entry]) -> Table:
        dated = [(time.time(), entry) for entry in entries]
        steps = self.budget.sliced(replay_steps(new_id(), None, dated))
        commit = commit_of(None, dated, [table async for table in steps if table])
        committed = await self.store.append([commit.append])
        assert committed, "a random id was taken"
        return self._add(commit)

    async def commit(
        self, table_id: str, person: str | None, decide: Callable[[Context], list[Entry]]
    ) -> Context:
        """Decide on our copy of the table, and commit the entries. Gives it as they left it.

        A commit that succeeds proves that the copy was current. A refusal, or nothing to do, proves
        no such thing, so it stands only once we have read the log and decided again.
        """
        live = await self.cache.get(table_id)
        identities = await self.identities(person, live.table)
        async with within_deadline(self.store), live.writing:
            current = False
            while True:
                context = self.context(live, identities)
                try:
                    entries = _within_limit(live.table, decide(context))
                except PakkaError:
                    if current:
                        raise
                    entries = []
                if await self._append(live, entries) if entries else current:
                    self.mark_present(live.table, context.person)
                    return context._replace(table=live.table)
                await self.cache.catch_up(live)
                live.require_intact()
                has_grown = live.table.seq > context.table.seq
                assert has_grown or not entries, "an append was refused, yet the log has not grown"
                current = True

    async def _append(self, live: LiveTable, entries: list[Entry]) -> bool:
        before = live.table
        own = prepare(before.id, before, entries)
        rematches = [
            prepare(entry.table, None, lobby.rematch_opening(before))
            for entry in entries
            if isinstance(entry, Rematched)
        ]
        try:
            if not await self.store.append([each.append for each in (own, *rematches)]):
                return False
        except (Unavailable, asyncio.CancelledError):
            live.stale = True  # the commit may have gone through all the same
            raise
        for rematch in rematches:
            self._add(rematch)
        live.advance(own.tables)
        _log_status(before.status, own.tables[-1])
        self._scheduler.schedule(live.table)
        return True

    def _add(self, commit: Commit) -> Table:
        table = self.cache.keep(LiveTable(commit.tables)).table
        _log_status("lobby", table)
        self._scheduler.schedule(table)
        return table

    def _presence_changed(self, table_id: str) -> None:
        if live := self.cache.peek(table_id):
            live.wake()
            if self._should_resume(live):
                self._scheduler.act_soon(table_id)

    def _waited_for(self) -> set[str]:
        """The tables with someone present that should go on, though nothing is due there.

        A pause may be committed just after the arrival that should have ended it.
        """
        visited, now = filter(None, map(self.cache.peek, self.presence.tables())), time.time()
        return {
            live.table.id
            for live in visited
            if self._should_resume(live) or due_times.is_dated_ahead(live.table, now)
        }

    def _should_resume(self, live: LiveTable) -> bool:
        return turns.should_resume(live.table, self.present(live))


def _within_limit(table: Table, entries: list[Entry]) -> list[Entry]:
    """A full log takes only its match's end, and the way to a rematch."""
    if table.is_full and not all(isinstance(each, Ended | Rematched) for each in entries):
        raise TooMany("log_full", limit=LOG_ENTRIES)
    return entries


def _log_status(before: Status, table: Table) -> None:
    if table.status != before:
        logger.info(
            "Table %s %s: %s, %d of %d seats with people",
            short_id(table.id),
            "ended" if table.status == "over" else "started",
            table.game.name,
            len(table.players()),
            len(table.seats),
        )
