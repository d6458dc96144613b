"""Seats changing hands: leaving, watching, claiming, and bots that stand in."""

from msgspec.structs import replace

from pakka.bots import default_level
from pakka.engine.dealing import checked_seat
from pakka.service.errors import Conflict, Forbidden, TooMany
from pakka.service.limits import WATCHERS
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables.lobby import arrival, reseated
from pakka.service.tables.request import Request
from pakka.service.tables.table import Member, Table


def watch(request: Request, action: a.Watch) -> list[e.Entry]:
    return [] if request.table.member(request.person) else [_watcher(request, action.name)]


def leave(request: Request, _action: a.Leave) -> list[e.Entry]:
    member = request.table.member(request.person)
    return _departure(request.table, member, removed=False) if member else []


def remove(request: Request, action: a.Remove) -> list[e.Entry]:
    request.require_host()
    member = request.table.members.get(action.member)
    if member is None:
        return []
    if member.id == request.table.host or member.person == request.person:
        raise Forbidden("host_stays")
    return _departure(request.table, member, removed=True)


def claim(request: Request, action: a.Claim) -> list[e.Entry]:
    table = request.table
    if table.seat_of(request.person) is not None:
        raise Conflict("already_seated")
    if action.seat is not None:
        checked_seat(action.seat, len(table.seats))
        _check_open(request)
    arrived = _watcher(request, action.name)
    return [arrived, e.Claimed(arrived.member, action.seat)]


def may_decide(request: Request, seat: int) -> bool:
    """C3: a seat shows its cards, so nobody can give away that of a player who is here."""
    own = request.table.seat_of(request.person) == seat
    return own or (request.is_host and request.is_away(seat))


def decide(request: Request, action: a.Decide) -> list[e.Entry]:
    table = request.table
    claimant = table.members.get(action.member)
    if claimant is None or claimant.claim is None:
        raise Conflict("no_claim")
    seat, holder = claimant.claim, table.holder(claimant.claim)
    if not (may_decide(request, seat) or (request.is_host and not action.approve)):
        raise Forbidden("not_yours_to_give")
    settled = e.Claimed(claimant.id, None)
    if not action.approve:
        return [settled]
    _check_open(request)
    seated = reseated(table, {seat: e.Seat(claimant.id, wins=table.seats[seat].wins)})
    entries: list[e.Entry] = [settled, seated]
    if holder is not None:
        if holder.id == table.host:
            entries.append(e.HostSet(claimant.id))
        entries.append(e.Departed(holder.id))
    return entries


def stand_in(request: Request, action: a.StandIn) -> list[e.Entry]:
    own = request.own_seat()
    request.require_status("playing")
    checked_seat(action.seat, len(request.table.seats))
    if not (action.seat == own or request.is_away(action.seat) or request.is_host):
        raise Forbidden("player_is_here")
    return standing_in(request.table, action.seat)


def standing_in(table: Table, number: int) -> list[e.Entry]:
    seat = table.seats[number]
    bot = replace(seat, bot=default_level(table.game))
    return [] if seat.bot else [reseated(table, {number: bot})]


def take_back(request: Request, _action: a.TakeBack | None = None) -> list[e.Entry]:
    number = request.own_seat()
    seat = request.table.seats[number]
    return [reseated(request.table, {number: replace(seat, bot=None)})] if seat.bot else []


def _check_open(request: Request) -> None:
    if request.table.assisted:
        raise Conflict("table_closed")
    request.require_status("lobby", "playing")


def _watcher(request: Request, name: str) -> e.Arrived:
    table = request.table
    if not table.member(request.person) and len(table.members) - len(table.players()) >= WATCHERS:
        raise TooMany("too_many_watchers", limit=WATCHERS)
    return arrival(request, name)


def _departure(table: Table, member: Member, *, removed: bool) -> list[e.Entry]:
    seat = table.seat_of(member.person)
    if seat is None:
        return [e.Departed(member.id, removed)]
    if table.status == "over":
        raise Conflict("match_over")  # the seat is how they find the match again
    others = [each.id for each in table.players() if each.id != member.id]
    if table.status == "playing" and not others:
        return [e.Ended()]
    vacated = e.Seat(bot=default_level(table.game) if table.status == "playing" else None)
    new_host = [e.HostSet(others[0] if others else None)] if member.id == table.host else []
    return [reseated(table, {seat: vacated}), *new_host, e.Departed(member.id, removed)]
