"""The rows that a commit's appends write.

The two statements that every move needs are plain SQL, with all of the commit's rows in each.
Run once a row, they would give up the GIL for each, and wait for the event loop to give it back.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Final, NamedTuple

from sqlalchemy import Connection, insert

from pakka.tables import pacing
from pakka.tables.entries import Entry, encode
from pakka.tables.store.schema import players, tables
from pakka.tables.summary import SUMMARY_JSON, summarise
from pakka.tables.table import Table

ROWS_AT_ONCE: Final = 50  # each count makes a statement of its own, and the drivers keep about 100

_APPEND: Final = "INSERT INTO pakka_log (table_id, seq, ply, at, entry) VALUES {rows}"
# PostgreSQL takes a column of nothing but nulls for text.
_UPDATE: Final = """
    UPDATE pakka_tables SET
        ply = given.column2,
        turn = CAST(given.column3 AS INTEGER),
        updated = given.column4,
        due = CAST(given.column5 AS DOUBLE PRECISION),
        summary = COALESCE(given.column6, summary)
    FROM (VALUES {rows}) AS given
    WHERE id = given.column1
"""


class Append(NamedTuple):
    """Entries for one table, each with the table that it leaves. `before` is None for a new one."""

    before: Table | None
    entries: Sequence[Entry]
    steps: Sequence[Table]


def write(connection: Connection, appends: Sequence[Append]) -> None:
    opened, changed, seated, logged = [], [], [], []
    for before, entries, steps in appends:
        table = steps[-1]
        if before is None:
            opened.append(_new_row(table))
        else:
            summary = None if table.info_seq == before.info_seq else _summary(table)
            due = pacing.due(table)
            changed.append((table.id, table.ply, table.turn, table.updated, due, summary))
        for person in table.sat - before.sat if before else table.sat:
            seated.append({"table_id": table.id, "person": person})
        for entry, step in zip(entries, steps, strict=True):
            logged.append((table.id, step.seq, step.ply, step.updated, encode(entry)))
    if opened:
        connection.execute(insert(tables), opened)
    _execute(connection, _APPEND, logged)
    _execute(connection, _UPDATE, changed)
    if seated:
        connection.execute(insert(players), seated)


def _execute(connection: Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    for first in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[first : first + ROWS_AT_ONCE]
        row = f"({', '.join([mark] * len(some[0]))})"
        sql = statement.format(rows=", ".join([row] * len(some)))
        connection.exec_driver_sql(sql, tuple(chain.from_iterable(some)))


def _new_row(table: Table) -> dict[str, Any]:
    return {
        "id": table.id,
        "code": table.code,
        "share": table.share,
        "summary": _summary(table),
        "ply": table.ply,
        "turn": table.turn,
        "opened": table.updated,
        "updated": table.updated,
        "due": pacing.due(table),
    }


def _summary(table: Table) -> str:
    return SUMMARY_JSON.dump_json(summarise(table)).decode()
