"""What a host can set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pakka.errors import unknown
from pakka.games.options import Rules, number

_MOST = 10**9


@dataclass(frozen=True, slots=True)
class Limits(Rules):
    """Each counts within one process. All leave room for a party behind one address."""

    requests: int = number(30_000, low=1, high=_MOST)  # a minute, from one address
    tables: int = number(300, low=1, high=_MOST)  # new ones an hour, from one address
    connections: int = number(200, low=1, high=_MOST)  # sockets and waits, from one address
    all_connections: int = number(5000, low=1, high=_MOST)
    actions: int = number(240, low=1, high=_MOST)  # a minute, by one person; moves are apart
    chat: int = number(30, low=1, high=_MOST)  # lines and reactions a minute, by one person
    studies: int = number(120, low=1, high=_MOST)  # replays and reviews a minute, from one address
    guesses: int = number(20, low=1, high=_MOST)  # wrong codes and passwords a minute, by address
    all_guesses: int = number(120, low=1, high=_MOST)


def chosen_limits(values: Mapping[str, Any]) -> Limits:
    names = [option.name for option in Limits.options()]
    for name in values:
        if name not in names:
            raise unknown("limit", name, names)
    return Limits(**values)


@dataclass(frozen=True, slots=True)
class Settings:
    public_url: str | None = None  # ends in a slash
    hosts: frozenset[str] = frozenset()  # names that we answer to, besides addresses and localhost
    password: str | None = field(default=None, repr=False)
    limits: Limits = field(default_factory=Limits)
