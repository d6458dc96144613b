"""What the service needs of a database. A store keeps rows of text, and knows nothing of games."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence, Set
from contextlib import asynccontextmanager
from typing import Final, NamedTuple, Protocol, TypeAlias

from pakka.service.errors import Unavailable

ALL: Final = 2**31 - 1  # more rows than any store has to give
LEASE: Final = 10.0  # seconds for which other processes believe what `Peers.publish` told them
SIGN_OUTS: Final = "sign-outs"  # is reported as a changed table when anyone has been signed out

PresentPeople: TypeAlias = Set[tuple[str, str]]  # pairs of a table and a connected person


class LogRow(NamedTuple):
    seq: int  # the entry's place in its table's log, from 0
    ply: int  # after the entry
    at: float  # Unix time, as are all times here
    entry: str


class TableRow(NamedTuple):
    """What can be looked up of a table without replaying its log."""

    id: str
    code: str
    share: str
    summary: str
    ply: int
    turn: int | None
    updated: float
    due: float | None  # when the table must next act by itself


class Append(NamedTuple):
    """New entries for one table, and its row as they leave it."""

    table: TableRow
    log: Sequence[LogRow]  # a new table's begins with `seq` 0
    newly_seated: Set[str]  # the people who had never had a seat there before
    erased: Mapping[str, str] = {}  # stored entries that begin with a key are replaced by its value


class Store(Protocol):
    """A call that fails raises `Unavailable`."""

    secret: str  # 64 hexadecimal digits that sign tokens; they never change
    deadline: float | None  # seconds for which anyone waits for it

    async def append(self, appends: Sequence[Append]) -> bool:
        """Commit all, or give False and keep none if any `seq` is taken or any table is gone.

        With no appends, it only proves that a commit can be made.
        """

    async def read(self, table_id: str, seq: int = 0, most: int = ALL) -> list[LogRow]:
        """The log from `seq` on. It is empty if there is no such table."""

    async def row(self, table_id: str) -> TableRow | None: ...

    async def entry_at(self, table_id: str, ply: int) -> str | None:
        """The entry that brought the table to `ply`."""

    async def tables_of(self, *people: str, skip: int = 0, most: int = ALL) -> list[TableRow]:
        """Where any of these people has ever had a seat, the latest changed first."""

    async def joined_with(self, person: str) -> list[str]:
        """The other identities of the same person."""

    async def join(self, first: str, second: str, sign_out: bool = False) -> bool:
        """Make two identities one person's, along with all that are joined with either.

        With `sign_out`, sign out all of them but `second`. Gives False, and changes nothing, if one
        of the two has been signed out.
        """

    async def signed_out(self) -> list[str]: ...

    async def series_of(self, table_id: str) -> list[str]:
        """The table among the matches before it and the rematches after it, in order."""

    async def find_code(self, code: str, since: float) -> str | None:
        """Of the tables with this code that have changed since, the id of the last one opened."""

    async def find_share(self, share: str) -> str | None:
        """The id of the table that a replay link names."""

    async def overdue(self, moment: float, most: int) -> list[str]:
        """The ids of the tables that were due by `moment`, the longest overdue first."""

    async def delete(self, table_id: str, unchanged_since: float) -> bool:
        """Delete a table with all that it holds, unless it has changed since."""


@asynccontextmanager
async def within_deadline(store: Store) -> AsyncIterator[None]:
    """Gives up on what is inside, waits for its turn included, at the store's deadline."""
    try:
        async with asyncio.timeout(store.deadline):
            yield
    except TimeoutError:
        raise Unavailable("database_slow") from None


class Peers:
    """The other processes that serve the same store. This base class is for when there are none."""

    def listen(self, on_change: Callable[[list[str] | None], None]) -> None:
        """From now on, report the tables that they change; None means that any may have changed."""

    async def last_seen(self, table_id: str) -> Mapping[str, float]:
        """When each person was last connected to the table through them, if that was lately.

        It is infinite for someone who still is.
        """
        return {}

    async def publish(self, present: PresentPeople) -> set[str]:
        """Tell them who is connected here. Gives the tables where a dead process had anyone."""
        return set()
