"""All tables, as one process serves them: decide, commit, and only then tell anyone."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Sequence, Set
from contextlib import asynccontextmanager
from random import Random
from typing import Final

from pakka.engine.errors import PakkaError
from pakka.service.errors import Unavailable
from pakka.service.identity import SECURE_RANDOM, Tokens, new_id, short_id
from pakka.service.live.budget import Budget
from pakka.service.live.cache import Cache
from pakka.service.live.clock import Clock
from pakka.service.live.commit import Commit, commit_of, dated, prepare
from pakka.service.live.live_table import LiveTable
from pakka.service.live.presence import Presence
from pakka.service.live.scheduler import Scheduler
from pakka.service.live.tasks import Tasks
from pakka.service.store import SIGN_OUTS, Peers, Store, within_deadline
from pakka.service.tables import due_times, lobby, turns
from pakka.service.tables.changes import Dated, Decision, carry_out, replay_steps
from pakka.service.tables.context import Context
from pakka.service.tables.entries import Entry, Rematched
from pakka.service.tables.play import Status
from pakka.service.tables.table import Table

logger = logging.getLogger(__name__)

RETRY: Final = 0.5  # seconds


class TableService:
    """Each use case that touches a table takes this as its first argument."""

    def __init__(
        self,
        store: Store,
        peers: Peers | None = None,
        budget: Budget | None = None,
        clock: Clock = time,
        random: Random = SECURE_RANDOM,
    ) -> None:
        self._peers, self._tasks = peers or Peers(), Tasks()
        self.store, self.budget, self.clock, self.random = store, budget or Budget(), clock, random
        self.tokens = Tokens(store.secret)
        self.cache = Cache(store, self._peers, self._tasks, self.budget)
        self.presence = Presence(self._peers, clock, self._presence_changed)
        self._scheduler = Scheduler(store, self.cache, self._tasks, self.budget, clock, self.commit)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Inside this, bots move, clocks run and other processes are heard."""
        self._peers.listen(self._changed_elsewhere)
        await self._read_sign_outs()
        self._tasks.start(self.presence.run(self.cache.changed))
        self._tasks.start(self._scheduler.run(self._stalled))
        try:
            yield
        finally:
            self._scheduler.stop()
            await self._tasks.cancel_all()
            await self.presence.close()

    def present(self, live: LiveTable) -> Set[str]:
        elsewhere = {person for person, seen in live.seen_elsewhere.items() if seen == math.inf}
        return elsewhere.union(self.presence.here(live.table.id))

    async def identities(self, person: str | None, table: Table | None = None) -> Sequence[str]:
        """The person, and then those that they have joined it with by personal links.

        One with a seat at `table` counts there whatever the rest are, so a move needs no look-up.
        """
        if person is None or (table and table.roster.seat_of(person) is not None):
            return [person or ""]
        return [person, *await self.store.joined_with(person)]

    def context(self, live: LiveTable, identities: Sequence[str]) -> Context:
        """The table as it now stands, with the identity by which it knows this person."""
        table, elsewhere = live.table, live.seen_elsewhere

        def last_seen(person: str) -> float:
            return max(self.presence.last_seen(table.id, person), elsewhere.get(person, 0))

        person, now = table.roster.known_as(identities), self.clock.time()
        return Context(table, person, self.present(live), last_seen, now, self.random)

    def mark_present(self, table: Table, person: str) -> None:
        """A member who makes a request is here."""
        if table.roster.member(person):
            self.presence.seen(table.id, person)

    async def current_context(self, table_id: str, person: str | None) -> Context:
        """The table with all that any process has committed, as this person stands to it."""
        live = await self.cache.get(table_id, fresh=True)
        return self.context(live, await self.identities(person, live.table))

    async def current_table(self, table_id: str) -> Table:
        """The table with all that any process has committed, or with all before any damage."""
        return (await self.cache.get_intact_part(table_id, fresh=True)).table

    async def open(self, entries: Sequence[Entry]) -> Table:
        log = dated(self.clock.time(), entries)
        steps = self.budget.sliced(replay_steps(new_id(self.random), None, log))
        commit = commit_of(None, log, [table async for table in steps if table])
        committed = await self.store.append([commit.append])
        assert committed, "a random id was taken"
        return self._add(commit)

    async def commit(
        self, table_id: str, person: str | None, decide: Decision, repeat_for: float = 0
    ) -> Context:
        """Decide on our copy of the table, and commit the entries. Gives it as they left it.

        A commit that succeeds proves that the copy was current. A refusal, or nothing to do, proves
        no such thing, so it stands only once we have read the log and decided again.
        For `repeat_for` seconds, it goes on deciding on each result, and commits them together.
        """
        live = await self.cache.get(table_id)
        identities, timer = await self.identities(person, live.table), self.clock.perf_counter
        async with within_deadline(self.store), live.writing:
            current, stop = False, timer() + repeat_for if repeat_for else -math.inf
            while True:
                context = self.context(live, identities)
                try:
                    log, tables = carry_out(context, decide, lambda: timer() < stop)
                except PakkaError:
                    if current:
                        raise
                    log, tables = [], []
                if await self._append(live, context, log, tables) if log else current:
                    self.mark_present(live.table, context.person)
                    return context._replace(table=live.table)
                await self.cache.catch_up(live)
                live.require_intact()
                has_grown = live.table.seq > context.table.seq
                assert has_grown or not log, "an append was refused, yet the log has not grown"
                current = True

    async def _append(
        self, live: LiveTable, context: Context, log: list[Dated], tables: list[Table]
    ) -> bool:
        before = context.table
        own = commit_of(before, log, tables)
        rematches = [
            prepare(entry.table, None, dated(at, lobby.rematch_opening(context)))
            for at, entry in log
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
        _log_status(before.play.status, own.tables[-1])
        self._scheduler.schedule(live.table)
        return True

    def _add(self, commit: Commit) -> Table:
        table = self.cache.keep(LiveTable(commit.tables)).table
        _log_status("lobby", table)
        self._scheduler.schedule(table)
        return table

    def _changed_elsewhere(self, table_ids: list[str] | None) -> None:
        self.cache.changed(table_ids)
        if table_ids is None or SIGN_OUTS in table_ids:
            self._tasks.start(self._read_sign_outs())

    async def _read_sign_outs(self) -> None:
        """They are all kept in memory, so that checking a token needs no look-up."""
        while True:
            try:
                return self.tokens.signed_out.update(await self.store.signed_out())
            except Unavailable:
                await asyncio.sleep(RETRY)

    def _presence_changed(self, table_id: str) -> None:
        if live := self.cache.peek(table_id):
            live.wake()
            if turns.should_resume(live.table, self.present(live)):
                self._scheduler.act_soon(table_id)

    def _stalled(self) -> set[str]:
        """The tables with someone present that should go on, though nothing is due there.

        A pause may be committed just after the arrival that should have ended it.
        """
        visited, now = filter(None, map(self.cache.peek, self.presence.tables())), self.clock.time()
        return {
            live.table.id
            for live in visited
            if turns.should_resume(live.table, self.present(live))
            or due_times.clock_was_set_back(live.table, now)
        }


def _log_status(before: Status, table: Table) -> None:
    if table.play.status != before:
        logger.info(
            "Table %s %s: %s, %d of %d seats with people",
            short_id(table.id),
            "ended" if table.play.status == "over" else "started",
            table.settings.game.name,
            len(table.roster.players()),
            len(table.roster.seats),
        )
