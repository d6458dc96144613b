"""Seats changing hands: leaving, watching, claiming, and bots that stand in."""

from dataclasses import replace

from pakka.bots import DEFAULT_LEVEL
from pakka.games.dealing import checked_seat
from pakka.tables import actions as a
from pakka.tables import entries as e
from pakka.tables.asking import Asking
from pakka.tables.lobby import arrival, reseated
from pakka.tables.refusals import Conflict, Forbidden, TooMany
from pakka.tables.table import Member, Table
from pakka.tables.terms import WATCHERS


def watch(asking: Asking, action: a.Watch) -> list[e.Entry]:
    return [] if asking.table.member(asking.person) else [_watcher(asking, action.name)]


def leave(asking: Asking, _action: a.Leave) -> list[e.Entry]:
    member = asking.table.member(asking.person)
    return _departure(asking.table, member, removed=False) if member else []


def remove(asking: Asking, action: a.Remove) -> list[e.Entry]:
    asking.as_host()
    member = asking.table.members.get(action.member)
    if member is None:
        return []
    if member.id == asking.table.host or member.person == asking.person:
        raise Forbidden("host_stays")
    return _departure(asking.table, member, removed=True)


def claim(asking: Asking, action: a.Claim) -> list[e.Entry]:
    table = asking.table
    if table.seat_of(asking.person) is not None:
        raise Conflict("already_seated")
    if action.seat is not None:
        checked_seat(action.seat, len(table.seats))
        _check_open(asking)
    arrived = _watcher(asking, action.name)
    return [arrived, e.Claimed(arrived.member, action.seat)]


def may_decide(asking: Asking, seat: int) -> bool:
    """C3: a seat shows its cards, so nobody can give away that of a player who is here."""
    own = asking.table.seat_of(asking.person) == seat
    return own or (asking.is_host and asking.is_away(seat))


def decide(asking: Asking, action: a.Decide) -> list[e.Entry]:
    table = asking.table
    claimant = table.members.get(action.member)
    if claimant is None or claimant.claim is None:
        raise Conflict("no_claim")
    seat, holder = claimant.claim, table.holder(claimant.claim)
    if not (may_decide(asking, seat) or (asking.is_host and not action.approve)):
        raise Forbidden("not_yours_to_give")
    settled = e.Claimed(claimant.id, None)
    if not action.approve:
        return [settled]
    _check_open(asking)
    seated = reseated(table, {seat: e.Seat(claimant.id, wins=table.seats[seat].wins)})
    entries: list[e.Entry] = [settled, seated]
    if holder is not None:
        if holder.id == table.host:
            entries.append(e.HostSet(claimant.id))
        entries.append(e.Departed(holder.id))
    return entries


def stand_in(asking: Asking, action: a.StandIn) -> list[e.Entry]:
    own = asking.as_player()
    asking.during("playing")
    checked_seat(action.seat, len(asking.table.seats))
    if not (action.seat == own or asking.is_away(action.seat) or asking.is_host):
        raise Forbidden("player_is_here")
    return standing_in(asking.table, action.seat)


def standing_in(table: Table, number: int) -> list[e.Entry]:
    seat = table.seats[number]
    return [] if seat.bot else [reseated(table, {number: replace(seat, bot=DEFAULT_LEVEL)})]


def take_back(asking: Asking, _action: a.TakeBack | None = None) -> list[e.Entry]:
    number = asking.as_player()
    seat = asking.table.seats[number]
    return [reseated(asking.table, {number: replace(seat, bot=None)})] if seat.bot else []


def _check_open(asking: Asking) -> None:
    if asking.table.assisted:
        raise Conflict("table_closed")
    asking.during("lobby", "playing")


def _watcher(asking: Asking, name: str) -> e.Arrived:
    table = asking.table
    if not table.member(asking.person) and len(table.members) - len(table.players()) >= WATCHERS:
        raise TooMany("too_many_watchers", limit=WATCHERS)
    return arrival(asking, name)


def _departure(table: Table, member: Member, *, removed: bool) -> list[e.Entry]:
    seat = table.seat_of(member.person)
    if seat is None:
        return [e.Departed(member.id, removed)]
    if table.status == "over":
        raise Conflict("match_over")  # the seat is how they find the match again
    others = [each.id for each in table.players() if each.id != member.id]
    if table.status == "playing" and not others:
        return [e.Ended()]
    vacated = e.Seat(bot=DEFAULT_LEVEL if table.status == "playing" else None)
    heir = [e.HostSet(others[0] if others else None)] if member.id == table.host else []
    return [reseated(table, {seat: vacated}), *heir, e.Departed(member.id, removed)]
