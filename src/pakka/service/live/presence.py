"""Who is connected to this process, and telling the other processes so."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager, suppress
from typing import Final

from pakka.service.errors import Unavailable
from pakka.service.limits import GONE_AFTER
from pakka.service.live.clock import Clock
from pakka.service.store import LEASE, Peers, PresentPeople

# Seconds for which someone still counts as here.
AFTER_CONNECTION: Final = 4.0  # enough for a reload, or the gap between two polls
AFTER_REQUEST: Final = 30.0  # a program at the table holds no connection while it thinks

TICK: Final = 0.25
RENEWAL: Final = LEASE / 3
CLOSE_TIMEOUT: Final = 1.0  # seconds for which a stop waits to end our leases


class Presence:
    def __init__(self, peers: Peers, clock: Clock, on_change: Callable[[str], None]) -> None:
        self._peers, self._clock, self._on_change = peers, clock, on_change
        self._here: dict[str, set[str]] = {}  # by table
        self._connections: Counter[tuple[str, str]] = Counter()
        # These times are monotonic, so that setting the clock makes nobody absent for long.
        self._lingering: dict[tuple[str, str], float] = {}  # when each stops counting as here
        self._left: dict[tuple[str, str], float] = {}  # when each did, if that was lately
        self._started = self._clock.monotonic()
        self._unpublished = False

    def here(self, table_id: str) -> Set[str]:
        return self._here.get(table_id, frozenset())

    def last_seen(self, table_id: str, person: str) -> float:
        """For someone who is not here. Nobody could be until we started, so that does not count."""
        left = self._left.get((table_id, person), self._started)
        return self._clock.time() - (self._clock.monotonic() - left)

    def tables(self) -> Set[str]:
        return self._here.keys()

    def seen(self, table_id: str, person: str) -> None:
        if (table_id, person) not in self._connections:
            self._lingering[table_id, person] = self._clock.monotonic() + AFTER_REQUEST
            self._arrive(table_id, person)

    @contextmanager
    def connected(
        self, table_id: str, person: str, linger: float = AFTER_CONNECTION
    ) -> Iterator[None]:
        """Connections are counted, so the end of an old one does not undo a new one."""
        key = (table_id, person)
        self._connections[key] += 1
        self._lingering.pop(key, None)
        self._arrive(table_id, person)
        try:
            yield
        finally:
            self._connections[key] -= 1
            if not self._connections[key]:
                del self._connections[key]
                self._lingering[key] = self._clock.monotonic() + linger

    async def run(self, on_expiry: Callable[[list[str]], None]) -> None:
        """Drop those who have left, and renew our leases.

        `on_expiry` is called with the tables at which a dead process's leases have run out.
        """
        renewed = 0.0
        while True:
            await asyncio.sleep(TICK)
            now = self._clock.monotonic()
            for key in [key for key, until in self._lingering.items() if until < now]:
                self._depart(*key)
            # Also with nobody here, since a renewal is what clears away a dead process's leases.
            if self._unpublished or now > renewed + RENEWAL:
                self._unpublished, renewed = False, now
                self._left = {key: at for key, at in self._left.items() if at > now - GONE_AFTER}
                pairs = {(table, person) for table, here in self._here.items() for person in here}
                on_expiry(await self._publish(pairs))

    async def close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_TIMEOUT):
                await self._publish(set())

    async def _publish(self, present: PresentPeople) -> list[str]:
        with suppress(Unavailable):  # the next renewal, or the leases' end, puts it right
            return list(await self._peers.publish(present))
        return []

    def _arrive(self, table_id: str, person: str) -> None:
        if person not in self.here(table_id):
            self._here.setdefault(table_id, set()).add(person)
            self._unpublished = True
            self._on_change(table_id)

    def _depart(self, table_id: str, person: str) -> None:
        del self._lingering[table_id, person]
        self._left[table_id, person] = self._clock.monotonic()
        self._here[table_id].remove(person)
        if not self._here[table_id]:
            del self._here[table_id]
        self._unpublished = True
        self._on_change(table_id)
