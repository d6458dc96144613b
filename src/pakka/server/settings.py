"""What a host can set."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from ipaddress import IPv4Network, IPv6Network
from typing import Final

from pakka.engine.errors import PakkaError, quoted, unknown

HIGHEST_LIMIT: Final = 10**9


@dataclass(frozen=True, slots=True)
class Limits:
    """Each counts within one process. All leave room for a party behind one address."""

    requests: int = 30_000  # a minute, from one address
    tables: int = 300  # new ones an hour, from one address
    connections: int = 200  # sockets and requests under way, from one address
    all_connections: int = 5000
    quick: int = 50  # requests, updates and bots' moves a second that never queue, by address
    actions: int = 240  # a minute, by one person; moves are apart
    chat: int = 30  # lines and reactions a minute, by one person
    studies: int = 120  # replays and reviews a minute, from one address
    guesses: int = 20  # wrong codes and passwords a minute, by address
    all_guesses: int = 120


def chosen_limits(values: Mapping[str, object]) -> Limits:
    names = [each.name for each in fields(Limits)]
    chosen = {}
    for name, value in values.items():
        if name not in names:
            raise unknown("limit", name, names)
        if type(value) is not int or not 1 <= value <= HIGHEST_LIMIT:
            raise PakkaError("bad_limit", name=name, value=quoted(value), high=HIGHEST_LIMIT)
        chosen[name] = value
    return Limits(**chosen)


@dataclass(frozen=True, slots=True)
class Settings:
    public_url: str | None = None  # ends in a slash
    hosts: frozenset[str] = frozenset()  # names that we answer to, besides addresses and localhost
    password: str | None = field(default=None, repr=False)
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()  # whose X-Forwarded-For is believed
    limits: Limits = field(default_factory=Limits)
