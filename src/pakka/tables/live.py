"""A table in memory: a copy of what the log says, and those who wait for it to change."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from pakka.games.game import Event
from pakka.tables.table import Table

RECENT: Final = 48  # plies that a reader may fall behind and still see one by one


class Step(NamedTuple):
    """A table as it stood when it reached a ply, and what everyone saw then."""

    table: Table
    events: list[Event]


class Live:
    __slots__ = (
        "__weakref__",
        "comings",
        "elsewhere",
        "gone",
        "lock",
        "ply",
        "readers",
        "recent",
        "stale",
        "table",
    )

    def __init__(self, tables: Iterable[Table]) -> None:
        self.ply = -1  # until the first deal
        self.recent: deque[Step] = deque(maxlen=RECENT)
        self.readers: set[Callable[[], None]] = set()  # each is called after a change
        self.elsewhere: frozenset[str] = frozenset()  # people present through other processes
        self.comings = 0  # counts the changes in who is present
        self.lock = asyncio.Lock()
        self.stale = False  # the log may be ahead of us
        self.gone = False
        self.advance(tables)

    def advance(self, tables: Iterable[Table]) -> None:
        for table in tables:
            self.table = table
            if table.position is not None and table.ply > self.ply:
                self.recent.append(Step(table, table.events()))
                self.ply = table.ply
        self.wake()

    def presence_changed(self) -> None:
        self.comings += 1
        self.wake()

    def wake(self) -> None:
        """Soon and not now, so that no reader's work or fault falls on whoever made the change."""
        if self.readers:
            asyncio.get_running_loop().call_soon(self._call_readers)

    def since(self, ply: int) -> list[Step] | None:
        """Each step after `ply`, or None if we no longer, or do not yet, know them."""
        missed = self.ply - ply
        if not 0 <= missed <= len(self.recent):
            return None
        return [self.recent[back] for back in range(-missed, 0)]

    def _call_readers(self) -> None:
        for reader in self.readers:
            reader()
