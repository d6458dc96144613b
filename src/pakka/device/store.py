"""The `Store` of a device. Its rows are in IndexedDB, behind client/src/workers/store.ts.

A device has one person, and no lobbies or invitations.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeAlias

from msgspec import json

from pakka.service.errors import Unavailable
from pakka.service.store import ALL, Append, LogRow, Peers, TableRow

# Called with a function's name and its arguments as JSON. Gives {"value": …, "failure": …}.
CallStore: TypeAlias = Callable[[str, str], Awaitable[str]]


class DeviceStore(Peers):
    """Its peers are the workers of the app's other tabs."""

    secret = "00" * 32  # tokens never leave the worker, so there is nobody to keep it from
    deadline: float | None = None  # a tab may be frozen in the middle of any call

    def __init__(self, call_store: CallStore) -> None:
        self._call_store = call_store
        self.beginnings: dict[str, str | None] = {}  # by table, so that importing reads each once
        self.on_change: Callable[[list[str] | None], None] = lambda _table_ids: None

    def listen(self, on_change: Callable[[list[str] | None], None]) -> None:
        self.on_change = on_change

    async def append(self, appends: Sequence[Append]) -> bool:
        tables = [each.table._asdict() for each in appends]
        log = [row._asdict() | {"table": each.table.id} for each in appends for row in each.log]
        return bool(await self._call("append", tables, log))

    async def read(self, table_id: str, seq: int = 0, most: int = ALL) -> list[LogRow]:
        rows = await self._call("read", table_id, seq, most)
        return [LogRow(row["seq"], row["ply"], row["at"], row["entry"]) for row in rows]

    async def row(self, table_id: str) -> TableRow | None:
        row = await self._call("row", table_id)
        return TableRow(**row) if row else None

    async def entry_at(self, table_id: str, ply: int) -> str | None:
        return next((row.entry for row in await self.read(table_id) if row.ply == ply), None)

    async def tables_of(self, *people: str, skip: int = 0, most: int = ALL) -> list[TableRow]:
        tables = [TableRow(**row) for row in await self._call("tables")]
        return sorted(tables, key=lambda table: -table.updated)[skip : skip + most]

    async def find_share(self, share: str) -> str | None:
        table_id: str | None = await self._call("find_share", share)
        return table_id

    async def overdue(self, moment: float, most: int) -> list[str]:
        return list(await self._call("overdue", moment, most))

    async def joined_with(self, person: str) -> list[str]:
        return []

    async def join(self, first: str, second: str, sign_out: bool = False) -> bool:
        raise AssertionError("a device has one person")

    async def signed_out(self) -> list[str]:
        return []

    async def series_of(self, table_id: str) -> list[str]:
        return [table_id]  # only guests and their chat go from one table to another

    async def find_code(self, code: str, since: float) -> str | None:
        return None

    async def delete(self, table_id: str, unchanged_since: float) -> bool:
        return bool(await self._call("delete", table_id, unchanged_since))

    async def table_ids(self) -> list[str]:
        return list(await self._call("ids"))

    async def _call(self, name: str, *arguments: object) -> Any:
        outcome = json.decode(await self._call_store(name, json.encode(arguments).decode()))
        if outcome["failure"]:
            raise Unavailable(outcome["failure"])
        return outcome["value"]
