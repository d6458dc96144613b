"""SQLite: one file, shared by the processes of one machine."""

import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from threading import Event
from typing import Final

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from pakka.engine.errors import PakkaError
from pakka.server.store.schema import about, notices
from pakka.service.errors import Unavailable

logger = logging.getLogger(__name__)

POLL: Final = 0.02  # seconds between looks for other processes' commits
LOCK_WAIT: Final = 4.0  # seconds
NOTICES_KEPT: Final = 1000
LARGEST_REWRITTEN: Final = 50_000_000  # bytes; moves wait while a file is rewritten
OLDEST: Final = (3, 26)  # the oldest version that Pakka has been tried on

_ANNOUNCE = sa.insert(notices)
_SINCE = sa.select(notices).where(notices.c.id > sa.bindparam("last")).order_by(notices.c.id)


class Sqlite:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        if sqlite3.sqlite_version_info < OLDEST:
            needed = ".".join(map(str, OLDEST))
            raise PakkaError("old_sqlite", version=sqlite3.sqlite_version, needed=needed)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the decks of running rounds
        self._path, self._file = path.resolve(), path.stat()
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(self._path)),
            connect_args={"timeout": LOCK_WAIT},
            hide_parameters=True,
            pool_use_lifo=True,  # a commit empties the page cache of every connection but its own
        )
        # A new connection would make an empty file, or use our write-ahead log with another's.
        sa.event.listen(self.engine, "do_connect", lambda *_: self._require_same_file())
        sa.event.listen(self.engine, "connect", _configure)

    def prepare(self) -> None:
        names = sa.inspect(self.engine).get_table_names()
        if names and about.name not in names:
            raise Unavailable("foreign_database", database=self.name)
        give_up = time.monotonic() + LOCK_WAIT
        while True:
            try:
                with self.engine.connect() as connection:
                    if connection.exec_driver_sql("PRAGMA journal_mode=WAL").scalar() != "wal":
                        raise Unavailable("no_wal", database=self.name)
                return
            except OperationalError as error:
                # This pragma does not wait for a lock, and another process may be starting too.
                if "locked" not in str(error.orig) or time.monotonic() > give_up:
                    raise
                time.sleep(POLL)

    def keep_copy(self, version: int) -> None:
        """A dated file beside this one. It gets its name only once it is whole."""
        name = f"{self._path.stem}-version-{version}-{time.strftime('%Y-%m-%d-%H%M%S')}.db"
        draft = self._path.with_suffix(".copying")
        draft.touch(mode=0o600)
        try:
            with (
                closing(sqlite3.connect(self._path)) as ours,
                closing(sqlite3.connect(draft)) as to,
            ):
                ours.backup(to)
            logger.warning(
                "Migrating. The database as it was is in %s", draft.replace(draft.with_name(name))
            )
        except sqlite3.Error as error:
            raise Unavailable("database_failed", database=str(draft), cause=str(error)) from error
        finally:
            draft.unlink(missing_ok=True)

    def prepare_to_serve(self) -> None:
        """It needs nothing more."""

    def require_durable(self) -> None:
        """SQLite goes on writing to a file that has been deleted, and says nothing."""
        self._require_same_file()
        if not Path(f"{self._path}-wal").exists():
            raise Unavailable("database_gone", database=f"{self.name}-wal")

    def _require_same_file(self) -> None:
        if not (self._path.exists() and os.path.samestat(self._file, self._path.stat())):
            raise Unavailable("database_gone", database=self.name)

    def rewrite_files(self) -> None:
        """`secure_delete` misses the copies that rows leave when they move between pages."""
        if self._path.stat().st_size <= LARGEST_REWRITTEN:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("VACUUM")

    def erase_deleted(self, seconds: float) -> bool:
        """Old pages stay in the write-ahead log until it is moved into the file and emptied."""
        with self.engine.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={seconds * 1000:.0f}")
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={LOCK_WAIT * 1000:.0f}")

    def interrupt(self) -> None:
        """No call waits for longer than `LOCK_WAIT`."""

    def lock(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        # Or an old SQLite would not see the tables that another process has just made.
        connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar()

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
    connection.text_factory = _text
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # on macOS, a plain fsync stops at the disk's cache
    connection.execute("PRAGMA secure_delete=ON")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA temp_store=MEMORY")  # or a statement of many rows makes a file


def _text(stored: bytes) -> str:
    """A row that was cut in the middle of a character must not fail the whole query."""
    return stored.decode(errors="replace")
