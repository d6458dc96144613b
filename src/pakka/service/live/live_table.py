"""A table in memory: a copy of what the log says, and those who wait for it to change."""

import asyncio
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from pakka.engine.events import Event
from pakka.service.errors import Damaged
from pakka.service.tables.play import Play
from pakka.service.tables.table import Table

RECENT: Final = 48  # plies that a follower may fall behind and still see one by one


class Step(NamedTuple):
    """A table as it stood when it reached a ply, and what everyone saw then."""

    table: Table
    events: list[Event]


class LiveTable:
    def __init__(self, tables: Sequence[Table]) -> None:
        self.ply = -1  # until the first deal
        self.recent: deque[Step] = deque(maxlen=RECENT)
        self.followers: set[asyncio.Event] = set()  # each is set after a change
        self.seen_elsewhere: Mapping[str, float] = {}  # as `Peers.last_seen` gave it
        self.writing = asyncio.Lock()  # held from a decision to its commit
        self.reading = asyncio.Lock()  # held while catching up with the log
        self.stale = False  # the log may be ahead of us
        self.gone = False  # the table has been deleted
        self.damaged_at: int | None = None  # the first entry of the log that cannot be read
        self.table = tables[0]
        self.advance(tables)

    def advance(self, tables: Iterable[Table]) -> None:
        """A reader may have seen a commit before its writer hears of it, so none goes back."""
        for table in tables:
            if table.seq <= self.table.seq:
                continue
            self.table = table
            if isinstance(table.play, Play) and table.play.ply > self.ply:
                self.recent.append(Step(table, table.play.events()))
                self.ply = table.play.ply
        self.wake()

    def require_intact(self) -> None:
        if self.damaged_at is not None:
            raise Damaged("table_damaged", entry=self.damaged_at)

    def wake(self) -> None:
        for woken in self.followers:
            woken.set()

    def since(self, ply: int) -> list[Step] | None:
        """Each step after `ply`, or None if we no longer, or do not yet, know them."""
        missed = self.ply - ply
        if not 0 <= missed <= len(self.recent):
            return None
        return [self.recent[back] for back in range(-missed, 0)]
