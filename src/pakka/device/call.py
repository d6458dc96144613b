"""One request from the page, as a route gets it."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias, TypeVar

from msgspec import json

from pakka.service.live.table_service import TableService

T = TypeVar("T")


class Call(NamedTuple):
    service: TableService
    id: str  # the part of the path that names a table, a replay link or a game
    query: dict[str, str]
    content: bytes
    on_progress: Callable[[float], None]

    def body(self, kind: type[T]) -> T:
        return json.decode(self.content, type=kind)


# By path, with ID in place of `Call.id`. A route gives its reply, or an awaitable of it.
Routes: TypeAlias = dict[str, Callable[[Call], object]]
