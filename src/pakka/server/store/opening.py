"""Opening a database, and turning its failures into one kind of refusal."""

import logging
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from platformdirs import user_data_path
from sqlalchemy import Connection, insert, inspect, make_url, select, update
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, OperationalError

from pakka.engine.errors import PakkaError
from pakka.engine.extras import require
from pakka.server.store.backend import Backend
from pakka.server.store.schema import VERSION, about, metadata
from pakka.server.store.sqlite import Sqlite
from pakka.service.errors import Unavailable

logger = logging.getLogger(__name__)

SEVERAL_HOSTS: Final = re.compile(r"postgres(ql)?://([^@/]*@)?[^@/,?]*,[^@/]*(/[^@]*)?$")


def default_location() -> str:
    return str(user_data_path("pakka", appauthor=False) / "pakka.db")


def open_database(location: str, *, create: bool = True) -> Backend:
    """From a SQLite path or a `postgresql://` URL.

    With `create`, as for serving, it is made or migrated as needed. Without, nothing is changed.
    """
    backend = backend_at(location, create)
    try:
        with failures(backend.name):
            with backend.engine.connect() as connection:
                version = stored_version(connection, backend.name)
            if create:
                backend.prepare()
                _bring_up_to_date(backend, may_wait=version is not None and version < VERSION)
            elif version is None:
                raise PakkaError("no_database", database=backend.name)
    except PakkaError:
        backend.engine.dispose()
        raise
    return backend


def _bring_up_to_date(backend: Backend, may_wait: bool) -> None:
    """With `may_wait`, a lock is waited for however long, as another process may be migrating."""
    while True:
        with backend.engine.begin() as connection:
            try:
                backend.lock(connection)
            except OperationalError as error:
                if not (may_wait and "lock" in str(error.orig)):
                    raise
                logger.warning("Waiting for another process to release %s", backend.name)
                continue
            version = stored_version(connection, backend.name)
            if version is None:
                metadata.create_all(connection)
                first = {"version": VERSION, "secret": secrets.token_hex(32)}
                connection.execute(insert(about), first)
            elif version < VERSION:
                from pakka.server.store.migrations import migrate  # Alembic is slow to import

                backend.keep_copy(version)
                migrate(connection, version)
            # Even where it changes nothing, it proves that we can write.
            connection.execute(update(about).values(version=VERSION))
            return


@contextmanager
def failures(name: str) -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise  # a lost compare-and-set, which is no failure of the database
    except DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        raise Unavailable("database_failed", database=name, cause=cause) from error
    except OSError as error:
        raise Unavailable("database_failed", database=name, cause=error.strerror or "") from error


def file_path(location: str) -> Path:
    try:
        return Path(location).expanduser()
    except RuntimeError:
        raise Unavailable("database_failed", database=location, cause="no such user") from None


def backend_at(location: str, create: bool) -> Backend:
    if SEVERAL_HOSTS.match(location):
        require("postgres")
        from pakka.server.store.postgres import Postgres, several_host_url

        return Postgres(several_host_url(location))
    if "://" in location:
        try:
            url = make_url(location)
        except (ArgumentError, ValueError):
            raise PakkaError("bad_database_url") from None
        if url.get_backend_name() in ("postgresql", "postgres"):
            require("postgres")
            from pakka.server.store.postgres import Postgres

            return Postgres(url)
        if url.get_backend_name() != "sqlite" or not url.database:
            raise PakkaError("bad_database_url")
        location = url.database
    with failures(location):
        path = file_path(location)
        if not create and not path.exists():
            raise PakkaError("no_database", database=location)
        return Sqlite(path)


def stored_version(connection: Connection, name: str) -> int | None:
    """None for a database without our tables."""
    if not inspect(connection).has_table(about.name):
        return None
    version: int = connection.execute(select(about.c.version)).scalar_one()
    if version > VERSION:
        raise PakkaError("newer_database", database=name, version=version, known=VERSION)
    return version
