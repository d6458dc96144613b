"""Handing one device from player to player. All that is told here is public."""

from itertools import pairwise

from pakka.engine.position import Position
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

    def has_looked(position: Position) -> bool:
        return position.turn == turn and not position.round.plainly_forced

    if now.number > 1 and not any(map(has_looked, positions[:-1])):
        positions = round_positions(now, now.number - 1) + positions
    events = positions[0].events_since(None)
    for before, after in pairwise(positions):
        latest = after.events_since(before)
        events = latest[1:] if has_looked(before) else events + latest
    return Handover(turn, events)
