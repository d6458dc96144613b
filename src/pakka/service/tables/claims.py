"""Asking for a seat, answering, and taking back one that was given away.

C3: a seat shows its cards. Only its own player can give it away, until they are long gone.
"""

from typing import Literal, TypeAlias

from pakka.engine.dealing import checked_seat
from pakka.service.errors import Conflict, Forbidden
from pakka.service.limits import CLAIM_LIFE, GONE_AFTER, UNNAMED_CLAIMS
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables import seating
from pakka.service.tables.lobby import member_number, reseated
from pakka.service.tables.members import Member, SeatClaim
from pakka.service.tables.request import Request
from pakka.service.tables.table import Table

# The first three are open: someone here can approve it, someone here soon can, or nobody can.
ClaimState: TypeAlias = Literal["waiting", "too_soon", "nobody", "refused", "lapsed", "unanswered"]


def claim(request: Request, action: a.Claim) -> list[e.Entry]:
    table, member = request.table, request.table.member(request.person)
    if request.seat is not None:
        raise Conflict("already_seated")
    if action.seat is None:
        return _withdrawal(member) if member and member.claim else []
    checked_seat(action.seat, len(table.seats))
    _require_open(request)
    if table.seats[action.seat] == e.Seat():
        raise Conflict("seat_is_free")
    number = member_number(request)
    claimed = e.Claimed(number, action.seat)
    if table.holder(action.seat) is None and not (member and member.name):
        return [seating.new_watcher(request, action.name or ""), claimed]
    if member:
        return [claimed]
    return [*_make_way(table), e.Arrived(number, request.person, ""), claimed]


def claim_state(request: Request, claim: SeatClaim) -> ClaimState:
    table = request.table
    if claim.closed:
        return claim.closed
    if table.assisted or table.status == "over":
        return "lapsed"
    if request.now - claim.at > CLAIM_LIFE:
        return "unanswered"
    here = [each.person for each in table.players() if each.person in request.present]
    if any(_may_give(request._replace(person=person), claim.seat) for person in here):
        return "waiting"
    return "too_soon" if here else "nobody"


def decide(request: Request, action: a.Decide) -> list[e.Entry]:
    """The same answer a second time changes nothing, as it may be a double tap."""
    table, claimant = request.table, request.table.members.get(action.member)
    claim = claimant and claimant.claim
    state = claim_state(request, claim) if claim else None
    if not (claimant and claim and state in ("waiting", "too_soon", "nobody")):
        if action.approve and claimant not in table.players():
            raise Conflict("no_claim")
        return []
    if not action.approve and (request.is_host or request.seat == claim.seat):
        return [e.Refused(claimant.id)]
    if not _may_give(request, claim.seat):
        raise Forbidden("not_yours_to_give")
    return _handover(table, claimant, claim.seat)


def take_back(request: Request, _action: a.TakeBack) -> list[e.Entry]:
    table = request.table
    lost = table.former.get(request.person)
    if lost is None or not lost.may_return:
        return seating.dismiss_stand_in(request)
    request.require_status("lobby", "playing")
    member, holder = request.own_member(), table.holder(lost.seat)
    entries: list[e.Entry] = [
        reseated(table, {lost.seat: e.Seat(member.id, wins=lost.wins)}),
        e.Returned(member.id),
        e.Announced("seat_back", member.name),
    ]
    if lost.was_host or (holder and holder.id == table.host):
        entries.append(e.HostSet(member.id))
    return [*entries, e.Departed(holder.id)] if holder else entries


def _may_give(request: Request, seat: int) -> bool:
    table, holder = request.table, request.table.holder(seat)
    if holder:
        return holder.person == request.person or (
            request.is_host and request.is_gone(holder.person)
        )
    just_removed = any(
        person in table.removed and lost.seat == seat and request.now - lost.at < GONE_AFTER
        for person, lost in table.former.items()
    )
    return request.is_host and not just_removed


def _handover(table: Table, claimant: Member, seat: int) -> list[e.Entry]:
    """A person's seat comes with their name and wins, as it is they who ask. A bot's has none."""
    holder = table.holder(seat)
    if holder is None:
        return [
            reseated(table, {seat: e.Seat(claimant.id)}),
            e.Announced("seat_taken", claimant.name),
        ]
    may_return = holder.person not in table.returned
    return [
        e.Arrived(claimant.id, claimant.person, holder.name),
        reseated(table, {seat: e.Seat(claimant.id, wins=table.seats[seat].wins)}),
        e.Displaced(holder.id, seat) if may_return else e.Departed(holder.id),
        *([e.HostSet(claimant.id)] if holder.id == table.host else []),
        e.Announced("seat_given", holder.name),
    ]


def _withdrawal(member: Member) -> list[e.Entry]:
    return [e.Claimed(member.id, None) if member.name else e.Departed(member.id)]


def _make_way(table: Table) -> list[e.Entry]:
    """However many have asked before, a player can always ask for their own seat."""
    unnamed = [each for each in table.members.values() if not each.name]
    return [e.Departed(unnamed[0].id)] if len(unnamed) >= UNNAMED_CLAIMS else []


def _require_open(request: Request) -> None:
    if request.table.assisted:
        raise Conflict("table_closed")
    request.require_status("lobby", "playing")
