"""SQLite: one file, shared by the processes of one machine."""

import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from threading import Event
from typing import Final

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from pakka.server.store.schema import about, notices
from pakka.service.errors import Unavailable

POLL: Final = 0.02  # seconds between looks for other processes' commits
LOCK_WAIT: Final = 5.0  # seconds
NOTICES_KEPT: Final = 1000

_ANNOUNCE = sa.insert(notices)
_SINCE = sa.select(notices).where(notices.c.id > sa.bindparam("last")).order_by(notices.c.id)


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the decks of running rounds
        url = sa.URL.create("sqlite", database=str(path.absolute()))
        self.engine = sa.create_engine(
            url,
            connect_args={"timeout": LOCK_WAIT},
            hide_parameters=True,
            pool_use_lifo=True,  # a commit empties the page cache of every connection but its own
        )
        sa.event.listen(self.engine, "connect", _configure)

    def prepare(self) -> None:
        names = sa.inspect(self.engine).get_table_names()
        if names and about.name not in names:
            raise Unavailable("foreign_database", database=self.name)
        give_up = time.monotonic() + LOCK_WAIT
        while True:
            try:
                with self.engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                return
            except OperationalError as error:
                # This pragma does not wait for a lock, and another process may be starting too.
                if "locked" not in str(error.orig) or time.monotonic() > give_up:
                    raise
                time.sleep(POLL)

    def lock(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def snapshot(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def announce(self, connection: sa.Connection, body: str) -> None:
        newest = connection.execute(_ANNOUNCE, {"body": body}).lastrowid
        if newest % NOTICES_KEPT == 0:
            connection.execute(sa.delete(notices).where(notices.c.id <= newest - NOTICES_KEPT))

    def listen(self, stop: Event) -> Iterator[str | None]:
        with self.engine.connect() as connection:
            last = connection.scalar(sa.select(sa.func.max(notices.c.id))) or 0
            yield None
            while not stop.wait(POLL):
                for number, body in connection.execute(_SINCE, {"last": last}).all():
                    yield body if number == last + 1 else None
                    last = number


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA temp_store=MEMORY")  # or a statement of many rows makes a file
