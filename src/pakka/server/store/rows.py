"""The rows that a commit's appends write."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, insert, update

from pakka.server.store.schema import log, players, tables
from pakka.service.store import Append

_CHANGE = update(tables).where(tables.c.id == bindparam("table"))


def write(connection: Connection, appends: Sequence[Append]) -> None:
    opened, changed, logged, seated = [], [], [], []
    for table, entries, people in appends:
        if entries[0].seq == 0:
            opened.append({**table._asdict(), "opened": table.updated})
        else:
            changed.append(
                {
                    "table": table.id,
                    "summary": table.summary,
                    "ply": table.ply,
                    "turn": table.turn,
                    "updated": table.updated,
                    "due": table.due,
                }
            )
        logged += [{"table_id": table.id, **entry._asdict()} for entry in entries]
        seated += [{"table_id": table.id, "person": person} for person in people]
    for statement, rows in (
        (insert(tables), opened),
        (insert(log), logged),
        (_CHANGE, changed),
        (insert(players), seated),
    ):
        if rows:
            connection.execute(statement, rows)
