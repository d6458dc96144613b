"""When a table next acts by itself."""

from typing import Final

from pakka.service.limits import LOBBY_LIFE, UNDO_WAIT
from pakka.service.pace import PACE_FACTORS, wait_after, wait_before_move
from pakka.service.tables.assistance import awaited_by_undo
from pakka.service.tables.table import Table

SUMMARY_SECONDS: Final = 15.0  # added to the turn clock, to read a round's summary
CLOCK_JUMP: Final = 2.0  # seconds; a larger difference means that the machine's clock was set


def clock_was_set_back(table: Table, now: float) -> bool:
    """Whether a table in play waits from a moment that is yet to come."""
    is_ahead = table.is_playing and table.require_play().turn_began > now + CLOCK_JUMP
    return is_ahead and due(table) is not None


def due(table: Table) -> float | None:
    """When a bot moves, the turn clock runs out, or a lobby or a take-back waits no longer."""
    if table.play.status == "lobby":
        return table.updated + LOBBY_LIFE
    play = table.require_play()
    if play.undo_request:
        return play.turn_began + (UNDO_WAIT if awaited_by_undo(table) else 0)
    if play.pause or not table.plays_itself:
        return deadline(table)
    wait = wait_after(play.events()) + wait_before_move(play.position)
    return play.turn_began + wait * PACE_FACTORS[table.pace]


def deadline(table: Table) -> float | None:
    """When the turn clock runs out on the person in turn."""
    seconds, turn = table.settings.turn_seconds, table.play.turn
    if seconds is None or turn is None or table.play.pause or table.plays_itself:
        return None
    play = table.require_play()
    wait = wait_after(play.events()) + (SUMMARY_SECONDS if len(play.passed_through) > 1 else 0.0)
    return play.turn_began + seconds + wait * PACE_FACTORS[table.pace]
