"""A table's match as a record."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from pakka.engine.record import Meta, Record
from pakka.service.tables.summary import stored_seats
from pakka.service.tables.table import Table


def table_record(table: Table, *, running_round: bool = False, shown: Sequence[str] = ()) -> Record:
    """The finished rounds. A running round's deck is for a practice table alone.

    `shown` has the names that a browser gave the seats, as bots have none of their own.
    """
    play, seats = table.require_play(), stored_seats(table.roster)
    meta: Meta = {
        "started": datetime.fromtimestamp(play.started, UTC).isoformat(timespec="seconds"),
        "bots": {str(n): seat.bot for n, seat in enumerate(seats) if seat.person is None},
    }
    if table.assisted:
        meta["assisted"] = True
    given = dict(enumerate(shown))
    names = tuple(seat.name or given.get(n) or f"Bot {n}" for n, seat in enumerate(seats))
    return replace(play.position.record(running_round=running_round), names=names, meta=meta)
