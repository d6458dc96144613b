"""Holding clients to the limits, with a quick refusal past them."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from pakka.server.settings import Limits
from pakka.service.errors import TooMany
from pakka.service.tables.actions import Action, React, Rematch, Say

REMEMBERED: Final = 10_000  # clients for each rate; the longest idle are forgotten first
EVERYONE: Final = ""


class RateLimit:
    """A token bucket for each client: `count` at once, and `count` more in each `seconds`."""

    def __init__(self, code: str, count: int, seconds: float) -> None:
        self._code = code
        self._count = count
        self._refill = count / seconds
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, client: str) -> None:
        if not self.try_to_take(client):
            left, _ = self._buckets[client]
            raise TooMany(self._code, seconds=math.ceil((1 - left) / self._refill))

    def try_to_take(self, client: str) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(client, (self._count, now))
        left = min(self._count, left + (now - then) * self._refill)
        self._buckets[client] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > REMEMBERED:
            self._buckets.popitem(last=False)
        return left >= 1

    def give_back(self, client: str) -> None:
        if client in self._buckets:
            left, then = self._buckets[client]
            self._buckets[client] = (left + 1, then)


class OpenLimit:
    """How many of something may be open at once: for each client, and in all."""

    def __init__(self, each: int, in_all: int) -> None:
        self._each, self._in_all = each, in_all
        self._open: Counter[str] = Counter()

    @contextmanager
    def one_more(self, client: str) -> Iterator[None]:
        if self._open[client] >= self._each or self._open[EVERYONE] >= self._in_all:
            raise TooMany("too_many_connections")
        self._open.update((client, EVERYONE))
        try:
            yield
        finally:
            self._open.subtract((client, EVERYONE))
            if not self._open[client]:
                del self._open[client]


class Limiter:
    def __init__(self, limits: Limits) -> None:
        self.requests = RateLimit("too_many_requests", limits.requests, 60)
        self.tables = RateLimit("too_many_tables", limits.tables, 3600)
        self.actions = RateLimit("too_many_requests", limits.actions, 60)
        self.chat = RateLimit("too_much_chat", limits.chat, 60)
        self.studies = RateLimit("too_many_requests", limits.studies, 60)
        self._guesses = RateLimit("too_many_guesses", limits.guesses, 60)
        self._all_guesses = RateLimit("too_many_guesses", limits.all_guesses, 60)
        self.connections = OpenLimit(limits.connections, limits.all_connections)

    def take_action(self, action: Action | None, person: str, address: str) -> None:
        (self.chat if isinstance(action, Say | React) else self.actions).take(person)
        if isinstance(action, Rematch):
            self.tables.take(address)

    @contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """Only a guess that raises is counted, but past the limit a right one is refused too."""
        self._guesses.take(address)
        self._all_guesses.take(EVERYONE)
        yield
        self._guesses.give_back(address)
        self._all_guesses.give_back(EVERYONE)
