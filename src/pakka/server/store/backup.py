"""Copying a database while it is in use, to and from either kind."""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Final

from sqlalchemy import delete, func, insert, inspect, select

from pakka.engine.errors import PakkaError
from pakka.server.store.database import Database
from pakka.server.store.opening import backend_at, failures, file_path, stored_version
from pakka.server.store.schema import about, metadata, notices, presence, tables

ROWS_AT_ONCE: Final = 5000


def dated_place(location: str) -> str:
    """A new file in `location`, if that is a folder."""
    if "://" in location or not file_path(location).is_dir():
        return location
    return str(file_path(location) / f"pakka-{time.strftime('%Y-%m-%d-%H%M%S')}.db")


def back_up(source: Database, location: str) -> int:
    """Copy all tables, as they stood at one moment, to a new database. Gives their number."""
    if "://" in location:
        return _copy(source, location)
    path = file_path(location)
    with failures(location):
        if path.exists():
            raise PakkaError("backup_exists", database=location)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:  # so never half a backup
            draft = Path(folder) / path.name
            count = _copy(source, str(draft))
            draft.rename(path)
    return count


def _copy(source: Database, location: str) -> int:
    """The copy has its source's version, so that the release which wrote that can serve it."""
    with closing(Database(backend_at(location, create=True))) as target:
        with failures(target.backend.name):
            target.backend.prepare()
        with source.transaction() as reading, target.transaction() as writing:
            source.backend.snapshot(reading)
            target.backend.lock(writing)
            count = select(func.count()).select_from(tables)
            version = stored_version(writing, target.backend.name)
            if version and (version != stored_version(reading, "") or writing.scalar(count)):
                raise PakkaError("backup_exists", database=target.backend.name)
            # So far, versions differ only in which tables they have.
            present = [t for t in metadata.sorted_tables if inspect(reading).has_table(t.name)]
            metadata.create_all(writing, present)
            writing.execute(delete(about))
            for table in (each for each in present if each not in (presence, notices)):
                rows = reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
                for part in rows.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in part])
            return writing.execute(count).scalar_one()
