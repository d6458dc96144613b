"""Reading a table's log from a store, a page and a slice at a time, and checking it on the way."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from typing import Final

from pakka.service.errors import Damaged, NotFound
from pakka.service.live.budget import Budget
from pakka.service.store import LogRow, Store
from pakka.service.tables.changes import replay_steps
from pakka.service.tables.entries import decode
from pakka.service.tables.table import Table

PAGE: Final = 500  # entries


async def read_log(
    store: Store, budget: Budget, table_id: str, table: Table | None
) -> AsyncGenerator[Table, None]:
    """The table after each entry that follows `table`, or with None after each from the first."""
    while True:
        # The entry that we already have is read again, as it proves that the table still exists.
        known = 0 if table is None else 1
        rows = await store.read(table_id, table.seq if table else 0, PAGE)
        if not rows:
            raise NotFound("no_table")
        if table and rows[0].seq != table.seq:
            raise Damaged("table_damaged", entry=table.seq)
        async for step in budget.sliced(_checked_steps(table_id, table, rows[known:])):
            if step:
                yield (table := step)
        if len(rows) < PAGE:
            return


def _checked_steps(
    table_id: str, table: Table | None, rows: Sequence[LogRow]
) -> Iterator[Table | None]:
    first = seq = table.seq + 1 if table else 0
    try:
        for step in replay_steps(table_id, table, ((row.at, decode(row.entry)) for row in rows)):
            if step:
                row = rows[seq - first]
                if (row.seq, row.ply) != (step.seq, step.play.ply):
                    raise ValueError("an entry is missing")
                seq += 1
            yield step
    except Exception as error:  # replaying trusts a log, so a damaged one can fail in any way
        raise Damaged("table_damaged", entry=seq) from error
