"""Handing one device from player to player. All that is told here is public."""

from itertools import pairwise

from pakka.engine.replay import round_positions
from pakka.service.tables.table import Table
from pakka.service.wire.table import Handover


def handover(table: Table) -> Handover | None:
    """The player who must have the device for the next move, and what followed their last one."""
    turn = table.play.turn
    if not table.roster.one_device or turn is None or table.plays_itself:
        return None
    now = table.require_play().position
    positions = round_positions(now, now.number)
    events = positions[0].events_since(None)
    for before, after in pairwise(positions):
        latest = after.events_since(before)
        has_looked = before.turn == turn and not before.round.plainly_forced
        events = latest[1:] if has_looked else events + latest
    return Handover(turn, events)
