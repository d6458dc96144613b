"""Presence across processes: each one holds a short lease on the people connected to it."""

from sqlalchemy import bindparam, delete, insert, select, update

from pakka.server.store.database import Database
from pakka.server.store.schema import presence
from pakka.service.store import LEASE, Visitors

_OTHERS = select(presence.c.person).where(
    presence.c.table_id == bindparam("table"),
    presence.c.process != bindparam("process"),
    presence.c.until > bindparam("now"),
)
_DROP = delete(presence).where(
    presence.c.table_id == bindparam("table"),
    presence.c.person == bindparam("who"),
    presence.c.process == bindparam("holder"),
)


def present_elsewhere(database: Database, table_id: str, now: float) -> frozenset[str]:
    with database.transaction() as connection:
        values = {"table": table_id, "process": database.process, "now": now}
        return frozenset(connection.scalars(_OTHERS, values))


def renew(database: Database, here: Visitors, now: float) -> set[str]:
    """Lease exactly the pairs in `here`. Gives the tables whose leases ran out."""
    own = presence.c.process == database.process
    with database.transaction() as connection:
        connection.execute(update(presence).where(own).values(until=now + LEASE))
        rows = connection.execute(select(presence.c.table_id, presence.c.person).where(own))
        held = {(table, person) for table, person in rows}
        if gone := held - here:
            connection.execute(
                _DROP, [{"table": t, "who": p, "holder": database.process} for t, p in gone]
            )
        if new := here - held:
            lease = {"process": database.process, "until": now + LEASE}
            connection.execute(
                insert(presence), [{"table_id": t, "person": p, **lease} for t, p in new]
            )
        sweep = delete(presence).where(presence.c.until < now).returning(presence.c.table_id)
        expired = set(connection.scalars(sweep))
        database.announce(connection, expired | {table for table, _ in (*gone, *new)})
    return expired
