"""The database's tables. They are a stored format: a change here needs a step in `migrations`."""

import json
import re
from typing import Final

from sqlalchemy import (
    Column,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

VERSION: Final = 3

metadata = MetaData()


class JsonText(TypeDecorator[str]):
    """Kept in ASCII on PostgreSQL, where a database's encoding may lack a name's characters."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        if value is None or dialect.name != "postgresql":
            return value
        return re.sub(r"[^\x00-\x7f]+", lambda found: json.dumps(found[0])[1:-1], value)


def _table_id() -> Column[str]:
    return Column(
        "table_id", Text, ForeignKey("pakka_tables.id", ondelete="CASCADE"), primary_key=True
    )


# One row.
about = Table(
    "pakka_about",
    metadata,
    Column("version", Integer, nullable=False),
    Column("secret", Text, nullable=False),  # signs tokens
)

# The log is the table. Its key is the compare-and-set: of two entries with one `seq`, one is kept.
log = Table(
    "pakka_log",
    metadata,
    _table_id(),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("ply", Integer, nullable=False),  # after the entry
    Column("at", Double, nullable=False),  # Unix time, as are all times here
    Column("entry", JsonText, nullable=False),
    sqlite_with_rowid=False,
)

# What can be looked up without a replay. It is derived from the log, and written with it.
tables = Table(
    "pakka_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, index=True),
    Column("share", Text, nullable=False, unique=True),
    Column("summary", JsonText, nullable=False),
    Column("ply", Integer, nullable=False),
    Column("turn", Integer),
    Column("opened", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("due", Double),
)
_is_due = tables.c.due.is_not(None)
Index("pakka_tables_due", tables.c.due, sqlite_where=_is_due, postgresql_where=_is_due)

# Everyone who has ever had a seat.
players = Table(
    "pakka_players",
    metadata,
    _table_id(),
    Column("person", Text, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# People whom personal links have joined. Those with the same `identity` are one.
identities = Table(
    "pakka_identities",
    metadata,
    Column("person", Text, primary_key=True),
    Column("identity", Text, nullable=False, index=True),
)

# People whose tokens no longer work. Their seats belong to those with whom they are joined.
signed_out = Table("pakka_signed_out", metadata, Column("person", Text, primary_key=True))

# Who is connected to which process, or lately was. A process that dies stops renewing its rows.
presence = Table(
    "pakka_presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    Column("until", Double, nullable=False),
    sqlite_with_rowid=False,
)

# SQLite's stand-in for NOTIFY.
notices = Table(
    "pakka_notices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    sqlite_autoincrement=True,
)
