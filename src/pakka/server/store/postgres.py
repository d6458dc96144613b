"""PostgreSQL: one database, shared by processes on any number of machines."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event
from typing import Any, Final
from urllib.parse import unquote
from weakref import WeakSet

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Connection, bindparam, create_engine, event, func, select

from pakka.engine.errors import PakkaError
from pakka.service.errors import Unavailable

CHANNEL: Final = "pakka"
SCHEMA_LOCK: Final = int.from_bytes(b"pakka")

# A database or a peer that hangs must turn into a refusal, not into a stuck table.
CONNECTING: Final = {
    "connect_timeout": "4",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
}
SESSION: Final = "SET lock_timeout = '4s'; SET idle_in_transaction_session_timeout = '30s'"
ECHO_WAIT: Final = 3.0  # seconds for a notice of our own to come back

_ANNOUNCE = select(func.pg_notify(CHANNEL, bindparam("body")))


def several_host_url(location: str) -> URL:
    """libpq's `postgresql://one:5432,two:5432/pakka`, in the form that SQLAlchemy takes."""
    try:
        settings = {key: str(value) for key, value in conninfo_to_dict(location).items()}
    except psycopg.ProgrammingError:
        raise PakkaError("bad_database_url") from None
    user, password, database = (settings.pop(key, None) for key in ("user", "password", "dbname"))
    return URL.create("postgresql", user, password, database=database, query=settings)


class Postgres:
    def __init__(self, url: URL) -> None:
        hosts = {key: value for key, value in url.query.items() if key == "host"}
        self.name = unquote(url.set(query=hosts).render_as_string(hide_password=True))
        # Without an encoding, a database in SQL_ASCII gives bytes for text.
        url = url.update_query_dict({**CONNECTING, **url.query, "client_encoding": "utf8"})
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg"), pool_pre_ping=True, hide_parameters=True
        )
        self._connections: WeakSet[psycopg.Connection[Any]] = WeakSet()
        event.listen(self.engine, "connect", self._configure)

    def _configure(self, connection: psycopg.Connection[Any], _record: object) -> None:
        self._connections.add(connection)
        connection.execute(SESSION)
        connection.commit()

    def prepare(self) -> None:
        """PostgreSQL's own defaults are durable, and our tables can share a database."""

    def keep_copy(self, version: int) -> None:
        """Its backups are the host's to make."""

    def prepare_to_serve(self) -> None:
        """A pooler in transaction mode takes `LISTEN`, and then passes on no notice."""
        with self._listener() as listener:
            with self.engine.begin() as connection:
                self.announce(connection, "")
            if not list(listener.notifies(timeout=ECHO_WAIT, stop_after=1)):
                raise Unavailable("no_notices", database=self.name)

    def require_durable(self) -> None:
        """Its commits always are."""

    def rewrite_files(self) -> None:
        """That would lock the whole log."""

    def erase_deleted(self, seconds: float) -> bool:
        """PostgreSQL's vacuum does that in its own time."""
        return True

    def interrupt(self) -> None:
        """A stopped server still acknowledges packets, so no timeout of TCP's ever fires."""
        for connection in list(self._connections):
            with suppress(OSError, psycopg.Error):  # it has just been closed
                if connection.info.transaction_status == TransactionStatus.ACTIVE:
                    with socket.socket(fileno=socket.dup(connection.fileno())) as link:
                        link.shutdown(socket.SHUT_RDWR)

    def lock(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(SCHEMA_LOCK)))

    def snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    def announce(self, connection: Connection, body: str) -> None:
        connection.execute(_ANNOUNCE, {"body": body})

    def listen(self, stop: Event) -> Iterator[str | None]:
        with self._listener() as listener:
            yield None
            while not stop.is_set():
                for notice in listener.notifies(timeout=0.25):
                    yield notice.payload

    @contextmanager
    def _listener(self) -> Iterator[psycopg.Connection[Any]]:
        _, settings = self.engine.dialect.create_connect_args(self.engine.url)
        try:
            with psycopg.connect(**settings, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                yield connection
        except psycopg.Error as error:
            raise Unavailable("database_failed", database=self.name, cause=str(error)) from error
