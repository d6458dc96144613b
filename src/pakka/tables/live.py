"""A table in memory: a copy of what the log says, and those who wait for it to change."""

import asyncio
from collections import deque
from collections.abc import Iterable
from typing import Final

from pakka.tables.table import Table

RECENT: Final = 48  # plies that a reader may fall behind and still see one by one


class Live:
    __slots__ = ("__weakref__", "elsewhere", "gone", "lock", "readers", "recent", "stale", "table")

    def __init__(self, steps: Iterable[Table]) -> None:
        self.recent: deque[Table] = deque(maxlen=RECENT)  # as it stood at each ply
        self.readers: set[asyncio.Event] = set()
        self.elsewhere: frozenset[str] = frozenset()  # people present through other processes
        self.lock = asyncio.Lock()
        self.stale = False  # the log may be ahead of us
        self.gone = False
        self.advance(steps)

    def advance(self, steps: Iterable[Table]) -> None:
        for table in steps:
            self.table = table
            if table.position is not None and not (
                self.recent and self.recent[-1].ply == table.ply
            ):
                self.recent.append(table)
        self.wake()

    def wake(self) -> None:
        for reader in self.readers:
            reader.set()

    def since(self, ply: int) -> list[Table] | None:
        """The table at each ply after `ply`, or None if we no longer, or do not yet, know."""
        missed = self.recent[-1].ply - ply if self.recent else -1 - ply
        if not 0 <= missed <= len(self.recent):
            return None
        return [self.recent[back] for back in range(-missed, 0)]
