"""Appending to logs and reading them. Every call blocks, so the server makes them in threads."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event
from typing import Final, NamedTuple

from sqlalchemy import Connection, bindparam, delete, select
from sqlalchemy.exc import IntegrityError

from pakka.tables.entries import Entry, Moved, decode
from pakka.tables.identity import new_id
from pakka.tables.store.backend import Backend
from pakka.tables.store.database import failures
from pakka.tables.store.rows import Append, write
from pakka.tables.store.schema import about, log, players, tables
from pakka.tables.summary import SUMMARY_JSON, Summary

IDS_A_NOTICE: Final = 200  # NOTIFY carries at most 8,000 bytes

_READ = (
    select(log.c.at, log.c.entry)
    .where(log.c.table_id == bindparam("table"), log.c.seq >= bindparam("seq"))
    .order_by(log.c.seq)
)


class Listed(NamedTuple):
    id: str
    share: str
    summary: Summary
    ply: int
    turn: int | None
    updated: float


class Store:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.process = new_id()

    def close(self) -> None:
        self.backend.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with failures(self.backend.name), self.backend.engine.begin() as connection:
            yield connection

    def secret(self) -> str:
        with self.transaction() as connection:
            return str(connection.execute(select(about.c.secret)).scalar_one())

    def append(self, appends: Sequence[Append]) -> bool:
        """All in one commit, or False and nothing if any table has moved on or is gone."""
        # In one order everywhere, so that two processes never wait for each other's rows.
        ordered = sorted(appends, key=lambda append: append.steps[0].id)
        try:
            with self.transaction() as connection:
                write(connection, ordered)
                self.announce(connection, [append.steps[0].id for append in ordered])
        except IntegrityError:
            return False
        return True

    def read(self, table_id: str, seq: int = 0) -> list[tuple[float, Entry]]:
        """The entries from `seq` on, with their times."""
        with self.transaction() as connection:
            rows = connection.execute(_READ, {"table": table_id, "seq": seq}).all()
        return [(at, decode(entry)) for at, entry in rows]

    def move_at(self, table_id: str, ply: int) -> Moved | None:
        """The move that was made when the table stood at `ply`."""
        query = select(log.c.entry).where(log.c.table_id == table_id, log.c.ply == ply + 1)
        with self.transaction() as connection:
            text = connection.scalar(query.order_by(log.c.seq).limit(1))
        entry = decode(text) if text else None
        return entry if isinstance(entry, Moved) else None

    def tables_of(self, person: str) -> list[Listed]:
        """Where this person has ever sat, the latest first."""
        query = select(*(tables.c[name] for name in Listed._fields)).join(players)
        with self.transaction() as connection:
            rows = connection.execute(query.where(players.c.person == person)).all()
        listed = (
            Listed(*row)._replace(summary=SUMMARY_JSON.validate_json(row.summary)) for row in rows
        )
        return sorted(listed, key=lambda each: -each.updated)

    def find_code(self, code: str, since: float = 0.0) -> str | None:
        """Rematches share a code, which leads to the latest of them."""
        query = select(tables.c.id).where(tables.c.code == code, tables.c.updated >= since)
        with self.transaction() as connection:
            found: str | None = connection.scalar(query.order_by(tables.c.opened.desc()).limit(1))
        return found

    def find_share(self, share: str) -> str | None:
        with self.transaction() as connection:
            found: str | None = connection.scalar(
                select(tables.c.id).where(tables.c.share == share)
            )
        return found

    def overdue(self, moment: float, most: int) -> list[str]:
        query = select(tables.c.id).where(tables.c.due <= moment).order_by(tables.c.due)
        with self.transaction() as connection:
            return list(connection.scalars(query.limit(most)))

    def delete(self, table_id: str, *, unchanged_since: float = math.inf) -> bool:
        query = delete(tables).where(tables.c.id == table_id, tables.c.updated <= unchanged_since)
        with self.transaction() as connection:
            deleted = connection.execute(query).rowcount > 0
            self.announce(connection, [table_id])
        return deleted

    def announce(self, connection: Connection, table_ids: Iterable[str]) -> None:
        ids = list(table_ids)
        for first in range(0, len(ids), IDS_A_NOTICE):
            body = " ".join((self.process, *ids[first : first + IDS_A_NOTICE]))
            self.backend.announce(connection, body)

    def changes(self, stop: Event) -> Iterator[list[str] | None]:
        """The tables that other processes change, as they do; None where any may have changed."""
        for body in self.backend.listen(stop):
            if body is None:
                yield None
            elif not body.startswith(self.process):
                yield body.split()[1:]
