"""Copying a database while it is in use, to and from either kind."""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Final

from sqlalchemy import delete, func, insert, select

from pakka.engine.errors import PakkaError
from pakka.server.store.database import Database
from pakka.server.store.opening import failures, file_path, open_database
from pakka.server.store.schema import about, identities, log, players, tables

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
    with (
        closing(Database(open_database(location))) as target,
        source.transaction() as reading,
        target.transaction() as writing,
    ):
        count = select(func.count()).select_from(tables)
        if writing.scalar(count):
            raise PakkaError("backup_exists", database=target.backend.name)
        source.backend.snapshot(reading)
        writing.execute(delete(about))
        for table in (about, identities, tables, players, log):
            rows = reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
            for part in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in part])
        return writing.execute(count).scalar_one()
