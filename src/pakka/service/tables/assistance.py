"""Hints and take-backs: at a practice table, and among people where the host has allowed them.

Among people a take-back shows cards that then go back into hiding. So everyone who is still in
the match must agree. It stays within the running round, as a finished one is open in its replay.
"""

from pakka.coach.hints import HINTS_PART
from pakka.engine.position import Position
from pakka.service.choices import has_chosen, moves_by_choice
from pakka.service.errors import Conflict, Forbidden
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables import practice
from pakka.service.tables.context import Context
from pakka.service.tables.roster import Member
from pakka.service.tables.table import Table


def has_help(table: Table) -> bool:
    return table.is_practice or table.settings.allows_help


def before_hint(context: Context) -> list[e.Entry]:
    """A match is marked as assisted only if the hint can then be given."""
    table, seat = context.table, _require_help(context)
    HINTS_PART.require(table.settings.game)
    if table.play.turn != seat:
        raise Conflict("not_your_turn")
    return _marked(table)


def undoable_seats(context: Context) -> list[int]:
    """The person's own. Among people it goes by public facts, as one device shows it to all."""
    table = context.table
    if not (has_help(table) and table.is_playing):
        return []
    has_move = has_chosen if table.is_practice else moves_by_choice
    position = table.require_play().position
    return [seat for seat in table.roster.seats_of(context.person) if has_move(position, seat)]


def undo(context: Context, action: a.Undo) -> list[e.Entry]:
    table = context.table
    if table.is_practice:
        return practice.undo(context)
    seat, asker = _require_help(context), context.require_member()
    if table.roster.one_device:
        if action.seat is None or action.seat not in table.roster.seats_of(context.person):
            raise Forbidden("no_seat")
        return _taken_back(table, action.seat)
    if table.play.undo_request and table.play.undo_request.member == asker.id:
        return []
    if table.play.pause:
        raise Conflict("paused")
    granted = _taken_back(table, seat)
    return [e.Paused(by=asker.name), e.UndoAsked(asker.id)] if _others(table, asker.id) else granted


def agree(context: Context, action: a.AgreeToUndo) -> list[e.Entry]:
    """An answer that comes twice, or after the request has ended, changes nothing."""
    table, member, request = (
        context.table,
        context.require_member(),
        context.table.play.undo_request,
    )
    awaited = awaited_by_undo(table)
    if not request or request.member != action.member or member not in awaited:
        return []
    return [e.UndoAgreed(member.id)] if len(awaited) > 1 else _granted(table, request.member)


def end_of_waiting(table: Table) -> list[e.Entry]:
    """The time is up, or else the last who had not agreed has left."""
    request = table.play.undo_request
    return (
        _granted(table, request.member)
        if request and not awaited_by_undo(table)
        else resumption(table)
    )


def awaited_by_undo(table: Table) -> list[Member]:
    request = table.play.undo_request
    others = _others(table, request.member) if request else []
    return [each for each in others if request and each.id not in request.agreed]


def resumption(table: Table) -> list[e.Entry]:
    """Ends a pause, and with it any request for a take-back."""
    pause = table.play.pause
    refused = table.play.undo_request and pause and pause.by
    return [e.Resumed(), *([e.Announced("not_undone", refused)] if refused else [])]


def _require_help(context: Context) -> int:
    seat = context.require_seat()
    if not has_help(context.table):
        raise Forbidden("practice_only")
    context.require_status("playing")
    return seat


def _marked(table: Table) -> list[e.Entry]:
    return [] if table.assisted else [e.Assisted()]


def _others(table: Table, asker: int) -> list[Member]:
    """Someone for whom a bot stands in is asked too, as it is their cards that were shown."""
    holders = map(table.roster.holder, table.require_play().state.still_in)
    return [each for each in holders if each and each.id != asker]


def _granted(table: Table, asker: int) -> list[e.Entry]:
    """The asker may have left meanwhile."""
    seats = (number for number, seat in enumerate(table.roster.seats) if seat.member == asker)
    return [e.Resumed(), *(entry for seat in seats for entry in _taken_back(table, seat))]


def _taken_back(table: Table, seat: int) -> list[e.Entry]:
    holder, earlier = table.roster.holder(seat), _last_choice(table.require_play().position, seat)
    assert holder
    undone = e.Undone(earlier.number, len(earlier.moves))
    return [*_marked(table), undone, e.Announced("undone", holder.name)]


def _last_choice(now: Position, seat: int) -> Position:
    """If the seat never had two moves to choose from, its last one that seemed chosen will do."""
    if not (seeming := moves_by_choice(now, seat)):
        raise Conflict("nothing_to_undo")
    return ([each for each in seeming if len(each.round.legal_moves) > 1] or seeming)[-1]
