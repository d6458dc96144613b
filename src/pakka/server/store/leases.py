"""Presence across processes: each one holds a short lease on the people connected to it.

A lease that has ended is kept for a while, as it tells how long its person has been away.
"""

import math
from typing import Final

from sqlalchemy import bindparam, delete, func, insert, select, update

from pakka.server.store.database import Database
from pakka.server.store.schema import presence
from pakka.service.limits import GONE_AFTER
from pakka.service.store import LEASE, PresentPeople

CLOCK_SLACK: Final = 1.0  # seconds; a lease that we end must look ended on a slower clock too

_OTHERS = (
    select(presence.c.person, func.max(presence.c.until))
    .where(presence.c.table_id == bindparam("table"), presence.c.process != bindparam("process"))
    .group_by(presence.c.person)
)
_DROP = delete(presence).where(
    presence.c.table_id == bindparam("table"),
    presence.c.person == bindparam("who"),
    presence.c.process == bindparam("holder"),
)


def seen_elsewhere(database: Database, table_id: str, now: float) -> dict[str, float]:
    with database.transaction() as connection:
        rows = connection.execute(_OTHERS, {"table": table_id, "process": database.process})
        return {person: math.inf if until > now else until for person, until in rows}


def renew(database: Database, here: PresentPeople, since: float, now: float) -> set[str]:
    """Lease exactly the pairs in `here`. Gives the tables where others' leases ended `since`."""
    process, until = presence.c.process, presence.c.until
    running = (process == database.process) & (until > now)
    with database.transaction() as connection:
        connection.execute(update(presence).where(running).values(until=now + LEASE))
        rows = connection.execute(select(presence.c.table_id, presence.c.person).where(running))
        held = {(table, person) for table, person in rows}
        ends = dict.fromkeys(held - here, now - CLOCK_SLACK)
        ends |= dict.fromkeys(here - held, now + LEASE)
        if ends:
            connection.execute(
                _DROP, [{"table": t, "who": p, "holder": database.process} for t, p in ends]
            )
            leases = [
                {"table_id": t, "person": p, "process": database.process, "until": end}
                for (t, p), end in ends.items()
            ]
            connection.execute(insert(presence), leases)
            database.announce(connection, {table for table, _ in ends})
        is_stale = until > now + GONE_AFTER  # from before the clock was set back
        has_ended = (process != database.process) & (until.between(since, now) | is_stale)
        ended = set(connection.scalars(select(presence.c.table_id).where(has_ended)))
        connection.execute(delete(presence).where((until < now - GONE_AFTER) | is_stale))
        return ended
