"""Watching, leaving, and bots that stand in."""

from msgspec.structs import replace

from pakka.bots import default_level
from pakka.engine.dealing import checked_seat
from pakka.service.errors import Conflict, Forbidden, TooMany
from pakka.service.limits import WATCHERS
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables.context import Context
from pakka.service.tables.lobby import arrival, reseated
from pakka.service.tables.roster import Member
from pakka.service.tables.table import Table


def watch(context: Context, action: a.Watch) -> list[e.Entry]:
    return [] if context.member else [new_watcher(context, action.name)]


def new_watcher(context: Context, name: str) -> e.Arrived:
    arrived = arrival(context, name)
    if len(context.roster.watchers()) >= WATCHERS:
        raise TooMany("too_many_watchers", limit=WATCHERS)
    return arrived


def leave(context: Context, _action: a.Leave) -> list[e.Entry]:
    context.require_own_devices()
    member = context.roster.member(context.person)
    return departure(context.table, member, removed=False) if member else []


def unlist(context: Context, _action: a.Unlist) -> list[e.Entry]:
    roster, play = context.roster, context.table.play
    if context.person not in roster.ever_seated:
        raise Forbidden("no_seat")
    if play.status != "over" and context.seat not in (None, *play.out):
        raise Conflict("still_playing")
    return [] if context.person in roster.unlisted else [e.Unlisted(context.person)]


def stand_in(context: Context, action: a.StandIn) -> list[e.Entry]:
    own = context.require_seat()
    context.require_own_devices()
    context.require_status("playing")
    checked_seat(action.seat, len(context.roster.seats))
    if not (
        action.seat == own or context.is_away(action.seat) or context.is_host or context.is_stalled
    ):
        raise Forbidden("player_is_here")
    return stand_in_for(context.table, action.seat)


def stand_in_for(table: Table, *numbers: int) -> list[e.Entry]:
    seats, level = table.roster.seats, default_level(table.settings.game)
    bots = {n: replace(seats[n], bot=level) for n in numbers if not seats[n].bot}
    return [reseated(table.roster, bots)] if bots else []


def dismiss_stand_in(context: Context) -> list[e.Entry]:
    number = context.require_seat()
    seat = context.roster.seats[number]
    return [reseated(context.roster, {number: replace(seat, bot=None)})] if seat.bot else []


def departure(table: Table, member: Member, *, removed: bool) -> list[e.Entry]:
    seat = table.roster.seat_of(member.person)
    if seat is None:
        return [e.Departed(member.id, removed)]
    if table.play.status == "over":
        raise Conflict("match_over")
    others = [each for each in table.roster.players() if each.id != member.id]
    if table.is_playing and not others:
        raise Conflict("last_player")
    vacated = e.Seat(bot=default_level(table.settings.game) if table.is_playing else None)
    entries: list[e.Entry] = [
        reseated(table.roster, {seat: vacated}),
        e.Announced("removed" if removed else "left", member.name),
    ]
    if member.id == table.roster.host:
        entries.append(e.HostSet(others[0].id if others else None))
        entries += [e.Announced("host", heir.name) for heir in others[:1]]
    return [*entries, e.Departed(member.id, removed)]
