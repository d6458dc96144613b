"""PostgreSQL: one database, shared by processes on any number of machines."""

from collections.abc import Iterator
from threading import Event
from typing import Any, Final

import psycopg
from sqlalchemy import URL, Connection, bindparam, create_engine, event, func, select

CHANNEL: Final = "pakka"
SCHEMA_LOCK: Final = int.from_bytes(b"pakka")

# A database or a peer that hangs must turn into a refusal, not into a stuck table.
CONNECTING: Final = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}
SESSION: Final = "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '30s'"

_ANNOUNCE = select(func.pg_notify(CHANNEL, bindparam("body")))


class Postgres:
    def __init__(self, url: URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={key: value for key, value in CONNECTING.items() if key not in url.query},
            pool_pre_ping=True,
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", _configure)

    def prepare(self) -> None:
        """PostgreSQL's own defaults are durable, and our tables can share a database."""

    def lock(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(SCHEMA_LOCK)))

    def snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    def announce(self, connection: Connection, body: str) -> None:
        connection.execute(_ANNOUNCE, {"body": body})

    def listen(self, stop: Event) -> Iterator[str | None]:
        _, settings = self.engine.dialect.create_connect_args(self.engine.url)
        with psycopg.connect(**{**CONNECTING, **settings}, autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            yield None
            while not stop.is_set():
                for notice in connection.notifies(timeout=0.25):
                    yield notice.payload


def _configure(connection: psycopg.Connection[Any], _record: object) -> None:
    connection.execute(SESSION)
    connection.commit()
