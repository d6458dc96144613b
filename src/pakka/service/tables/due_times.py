"""When a table next acts by itself."""

import time
from typing import Final

from pakka.service.limits import LOBBY_LIFE
from pakka.service.pace import PACE_FACTORS, wait_after, wait_before_move
from pakka.service.tables.table import Table

SUMMARY: Final = 15.0  # seconds off the clock, to read a round's summary
CLOCK_JUMP: Final = 2.0  # seconds; a larger difference means that the machine's clock was set


def is_dated_ahead(table: Table, now: float) -> bool:
    """Whether a table in play waits from a moment yet to come, as the clock has been set back."""
    return table.turn_began > now + CLOCK_JUMP and due(table) is not None


def due(table: Table) -> float | None:
    """When a bot moves, the turn clock runs out, or a lobby that never started expires."""
    if table.position is None:
        return table.updated + LOBBY_LIFE
    if (turn := table.turn) is None or table.pause:
        return None
    if table.seats[turn].bot:
        wait = wait_after(table.events()) + wait_before_move(table.position)
        return table.turn_began + wait * PACE_FACTORS[table.pace]
    return deadline(table)


def deadline(table: Table) -> float | None:
    """When the turn clock runs out on the person in turn."""
    if table.clock is None or table.turn is None or table.pause or table.seats[table.turn].bot:
        return None
    summary = SUMMARY if len(table.passed_through) > 1 else 0.0
    wait = wait_after(table.events()) + summary
    return table.turn_began + table.clock + wait * PACE_FACTORS[table.pace]


def seconds_left(table: Table) -> float | None:
    moment = deadline(table)
    return None if moment is None else max(0.0, moment - time.time())
