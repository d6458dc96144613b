"""From log entries to the rows of a store, and back."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pakka.service.store import Append, LogRow, TableRow
from pakka.service.tables import due_times
from pakka.service.tables.changes import Dated, replay_log
from pakka.service.tables.entries import Entry, decode, encode, erasures
from pakka.service.tables.summary import encode_summary
from pakka.service.tables.table import Table


class Commit(NamedTuple):
    append: Append
    tables: list[Table]  # as each of its entries leaves the table


def dated(at: float, entries: Iterable[Entry]) -> list[Dated]:
    return [(at, entry) for entry in entries]


def prepare(table_id: str, before: Table | None, entries: Sequence[Dated]) -> Commit:
    """`before` is None for a new table."""
    return commit_of(before, entries, list(replay_log(table_id, before, entries)))


def commit_of(before: Table | None, entries: Sequence[Dated], tables: list[Table]) -> Commit:
    """`tables` is what replaying the dated `entries` gives."""
    log = [
        LogRow(each.seq, each.play.ply, at, encode(entry))
        for (at, entry), each in zip(entries, tables, strict=True)
    ]
    table = tables[-1]
    row = TableRow(
        id=table.id,
        code=table.code,
        share=table.share,
        summary=encode_summary(table),
        ply=table.play.ply,
        turn=table.play.turn,
        updated=table.updated,
        due=due_times.due(table),
    )
    seated = table.roster.ever_seated - (before.roster.ever_seated if before else set())
    return Commit(Append(row, log, seated, erasures(entry for _, entry in entries)), tables)


def replay_rows(table_id: str, before: Table | None, rows: Iterable[LogRow]) -> Iterator[Table]:
    """The table after each of the stored entries."""
    return replay_log(table_id, before, ((row.at, decode(row.entry)) for row in rows))
