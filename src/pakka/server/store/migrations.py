"""Bringing the database of an earlier release up to date, within the caller's one transaction."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from alembic.migration import MigrationContext
from alembic.operations import Operations
from msgspec import DecodeError
from sqlalchemy import Column, Connection, Text, select, update

from pakka.server.store.database import erase
from pakka.server.store.schema import VERSION, log, players, tables
from pakka.service.identity import short_id
from pakka.service.limits import LOBBY_LIFE
from pakka.service.live.commit import replay_rows
from pakka.service.store import LogRow
from pakka.service.tables.entries import decode, erasures
from pakka.service.tables.summary import encode_summary

logger = logging.getLogger(__name__)


def migrate(connection: Connection, version: int) -> None:
    operations = Operations(MigrationContext.configure(connection))
    for next_version in range(version + 1, VERSION + 1):
        STEPS[next_version](operations)


def _to_version_2(operations: Operations) -> None:
    """Identities can be joined, and a summary names those who have left their seats."""
    operations.create_table(
        "pakka_identities",
        Column("person", Text, primary_key=True),
        Column("identity", Text, nullable=False, index=True),
    )
    connection = operations.get_bind()
    have_left = (
        select(tables.c.id).join(players).where(~tables.c.summary.contains(players.c.person))
    )
    for table_id in connection.scalars(have_left.distinct()).all():
        _summarise_again(connection, table_id)


def _to_version_3(operations: Operations) -> None:
    """Tokens can be signed out, lines that were only hidden are erased, and lobbies last longer."""
    operations.create_table("pakka_signed_out", Column("person", Text, primary_key=True))
    connection, is_removal = operations.get_bind(), log.c.entry.startswith('{"type":"chat_removed"')
    for table_id, entry in connection.execute(
        select(log.c.table_id, log.c.entry).where(is_removal)
    ).all():
        with suppress(DecodeError):
            erase(connection, table_id, erasures([decode(entry)]))
    lobbies = update(tables).where(tables.c.summary.contains('"status":"lobby"'))
    connection.execute(lobbies.values(due=tables.c.updated + LOBBY_LIFE))


def _summarise_again(connection: Connection, table_id: str) -> None:
    columns = select(*(log.c[name] for name in LogRow._fields))
    rows = connection.execute(columns.where(log.c.table_id == table_id).order_by(log.c.seq))
    try:
        (table,) = deque(replay_rows(table_id, None, map(LogRow._make, rows.all())), maxlen=1)
    except Exception:  # one damaged log must not keep the other tables from opening
        logger.warning("Table %s is damaged, so its summary stays as it was", short_id(table_id))
        return
    summary = encode_summary(table)
    connection.execute(update(tables).where(tables.c.id == table_id).values(summary=summary))


# By the version that each one leads to.
STEPS: Final[dict[int, Callable[[Operations], None]]] = {2: _to_version_2, 3: _to_version_3}
