"""The queries behind `Store`. Every call blocks, so `SqlStore` makes them in threads."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from threading import Event
from typing import Any, Final

from sqlalchemy import Connection, Select, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from pakka.server.store.backend import Backend
from pakka.server.store.opening import failures
from pakka.server.store.schema import about, identities, log, players, signed_out, tables
from pakka.service.errors import Unavailable
from pakka.service.identity import new_id
from pakka.service.store import ALL, SIGN_OUTS, Append, LogRow, TableRow

IDS_A_NOTICE: Final = 200  # NOTIFY carries at most 8,000 bytes
BRIEF_WAIT: Final = 0.1  # seconds for which moves may wait while deleted rows are erased

_READ = (
    select(log.c.seq, log.c.ply, log.c.at, log.c.entry)
    .where(log.c.table_id == bindparam("table"), log.c.seq >= bindparam("seq"))
    .order_by(log.c.seq)
    .limit(bindparam("most"))
)
_ROWS = select(*(tables.c[name] for name in TableRow._fields))
_IDENTITY = select(identities.c.identity).where(identities.c.person == bindparam("who"))
_JOINED = (
    select(identities.c.person)
    .where(identities.c.identity.in_(_IDENTITY))
    .order_by(identities.c.person)
)
_CHANGING: Final = ("summary", "ply", "turn", "updated", "due")  # of a table's columns
_CHANGE = update(tables).where(tables.c.id == bindparam("table"))


class Database:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.process = new_id()

    def close(self) -> None:
        """The file alone then holds everything, unless another process is busy with it."""
        with suppress(Unavailable):
            self.erase_deleted()
        self.backend.engine.dispose()

    def prepare_to_serve(self) -> None:
        with failures(self.backend.name):
            self.backend.prepare_to_serve()

    def rewrite_files(self) -> None:
        with failures(self.backend.name):
            self.backend.rewrite_files()

    def erase_deleted(self, seconds: float = BRIEF_WAIT) -> bool:
        with failures(self.backend.name):
            return self.backend.erase_deleted(seconds)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with failures(self.backend.name), self.backend.engine.begin() as connection:
            yield connection

    def secret(self) -> str:
        with self.transaction() as connection:
            return str(connection.execute(select(about.c.secret)).scalar_one())

    def append(self, appends: Sequence[Append]) -> bool:
        # In one order everywhere, so that two processes never wait for each other's rows.
        ordered = sorted(appends, key=lambda append: append.table.id)
        try:
            with self.transaction() as connection:
                self.backend.require_durable()
                _write(connection, ordered)
                if not ordered:  # each kind of database skips one of these as changing nothing
                    connection.execute(update(about).values(version=about.c.version))
                    self.backend.announce(connection, self.process)
                self.announce(connection, [append.table.id for append in ordered])
        except IntegrityError:
            return False
        return True

    def read(self, table_id: str, seq: int = 0, most: int = ALL) -> list[LogRow]:
        with self.transaction() as connection:
            rows = connection.execute(_READ, {"table": table_id, "seq": seq, "most": most})
            return list(map(LogRow._make, rows))

    def entry_at(self, table_id: str, ply: int) -> str | None:
        query = select(log.c.entry).where(log.c.table_id == table_id, log.c.ply == ply)
        return self._first(query.order_by(log.c.seq))

    def row(self, table_id: str) -> TableRow | None:
        return next(iter(self._rows(_ROWS.where(tables.c.id == table_id))), None)

    def tables_of(self, *people: str, skip: int = 0, most: int = ALL) -> list[TableRow]:
        theirs = select(players.c.table_id).where(players.c.person.in_(people))
        query = _ROWS.where(tables.c.id.in_(theirs)).order_by(tables.c.updated.desc(), tables.c.id)
        return self._rows(query.offset(skip).limit(most))

    def all_tables(self, unchanged_since: float = math.inf) -> list[TableRow]:
        """The latest changed last."""
        query = _ROWS.where(tables.c.updated <= unchanged_since)
        return self._rows(query.order_by(tables.c.updated))

    def joined_with(self, person: str) -> list[str]:
        with self.transaction() as connection:
            return [each for each in connection.scalars(_JOINED, {"who": person}) if each != person]

    def join(self, first: str, second: str, sign_out: bool = False) -> bool:
        with self.transaction() as connection:
            self.backend.require_durable()
            self.backend.lock(connection)  # or two joins at once could split a person in two
            people = {first, second}
            for person in (first, second):
                people.update(connection.scalars(_JOINED, {"who": person}))
            theirs = select(signed_out.c.person).where(signed_out.c.person.in_(people))
            already_out = set(connection.scalars(theirs))
            if already_out & {first, second}:
                return False
            connection.execute(delete(identities).where(identities.c.person.in_(people)))
            rows = [{"person": person, "identity": first} for person in people]
            connection.execute(insert(identities), rows)
            if sign_out and (leaving := people - already_out - {second}):
                connection.execute(insert(signed_out), [{"person": each} for each in leaving])
                self.backend.announce(connection, f"all {SIGN_OUTS}")  # this process hears it too
        return True

    def signed_out(self) -> list[str]:
        with self.transaction() as connection:
            return list(connection.scalars(select(signed_out.c.person)))

    def find_code(self, code: str, since: float = 0.0) -> str | None:
        query = select(tables.c.id).where(tables.c.code == code, tables.c.updated >= since)
        return self._first(query.order_by(tables.c.opened.desc()))

    def series_of(self, table_id: str) -> list[str]:
        """Those with its code that players link to it, as strangers may get that code by chance."""
        code = select(tables.c.code).where(tables.c.id == table_id).scalar_subquery()
        query = select(tables.c.id, players.c.person).join(players).where(tables.c.code == code)
        with self.transaction() as connection:
            rows = connection.execute(query.order_by(tables.c.opened)).all()
        series, size = {table_id}, 0
        while len(series) > size:
            people, size = {person for each, person in rows if each in series}, len(series)
            series.update(each for each, person in rows if person in people)
        return [each for each in dict.fromkeys(row.id for row in rows) if each in series] or [
            table_id
        ]

    def find_share(self, share: str) -> str | None:
        return self._first(select(tables.c.id).where(tables.c.share == share))

    def overdue(self, moment: float, most: int) -> list[str]:
        query = select(tables.c.id).where(tables.c.due <= moment).order_by(tables.c.due)
        with self.transaction() as connection:
            return list(connection.scalars(query.limit(most)))

    def delete(self, table_id: str, unchanged_since: float = math.inf) -> bool:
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

    def _rows(self, query: Select[Any]) -> list[TableRow]:
        with self.transaction() as connection:
            return list(map(TableRow._make, connection.execute(query)))

    def _first(self, query: Select[Any]) -> str | None:
        with self.transaction() as connection:
            found: str | None = connection.scalar(query.limit(1))
        return found


def erase(connection: Connection, table_id: str, erased: Mapping[str, str]) -> None:
    for beginning, blank in erased.items():
        lines = (log.c.table_id == table_id) & log.c.entry.startswith(beginning)
        connection.execute(update(log).where(lines).values(entry=blank))


def _write(connection: Connection, appends: Sequence[Append]) -> None:
    opened, changed, logged, seated = [], [], [], []
    for table, entries, people, erased in appends:
        erase(connection, table.id, erased)
        row = table._asdict()
        if entries[0].seq == 0:
            opened.append({**row, "opened": table.updated})
        else:
            changed.append({"table": table.id, **{name: row[name] for name in _CHANGING}})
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
