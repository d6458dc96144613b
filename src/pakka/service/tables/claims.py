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
from pakka.service.tables.context import Context
from pakka.service.tables.lobby import member_number, reseated
from pakka.service.tables.members import Member, SeatClaim
from pakka.service.tables.table import Table

# The first three are open: someone here can approve it, someone here soon can, or nobody can.
ClaimState: TypeAlias = Literal["waiting", "too_soon", "nobody", "refused", "lapsed", "unanswered"]


def claim(context: Context, action: a.Claim) -> list[e.Entry]:
    table, member = context.table, context.table.member(context.person)
    if context.seat is not None:
        raise Conflict("already_seated")
    if action.seat is None:
        return _withdrawal(member) if member and member.claim else []
    checked_seat(action.seat, len(table.seats))
    _require_open(context)
    if table.seats[action.seat] == e.Seat():
        raise Conflict("seat_is_free")
    number = member_number(context)
    claimed = e.Claimed(number, action.seat)
    if table.holder(action.seat) is None and not (member and member.name):
        return [seating.new_watcher(context, action.name or ""), claimed]
    if member:
        return [claimed]
    return [*_make_way(table), e.Arrived(number, context.person, ""), claimed]


def claim_state(context: Context, claim: SeatClaim) -> ClaimState:
    table = context.table
    if claim.closed:
        return claim.closed
    if table.assisted or table.status == "over":
        return "lapsed"
    if context.now - claim.at > CLAIM_LIFE:
        return "unanswered"
    here = [each.person for each in table.players() if each.person in context.present]
    if any(_may_give(context._replace(person=person), claim.seat) for person in here):
        return "waiting"
    return "too_soon" if here else "nobody"


def decide(context: Context, action: a.Decide) -> list[e.Entry]:
    """The same answer a second time changes nothing, as it may be a double tap."""
    table, claimant = context.table, context.table.members.get(action.member)
    claim = claimant and claimant.claim
    state = claim_state(context, claim) if claim else None
    if not (claimant and claim and state in ("waiting", "too_soon", "nobody")):
        if action.approve and claimant not in table.players():
            raise Conflict("no_claim")
        return []
    if not action.approve and (context.is_host or context.seat == claim.seat):
        return [e.Refused(claimant.id)]
    if not _may_give(context, claim.seat):
        raise Forbidden("not_yours_to_give")
    return _handover(table, claimant, claim.seat)


def take_back(context: Context, _action: a.TakeBack) -> list[e.Entry]:
    table = context.table
    lost = table.former.get(context.person)
    if lost is None or not lost.may_return:
        return seating.dismiss_stand_in(context)
    context.require_status("lobby", "playing")
    member, holder = context.own_member(), table.holder(lost.seat)
    entries: list[e.Entry] = [
        reseated(table, {lost.seat: e.Seat(member.id, wins=lost.wins)}),
        e.Returned(member.id),
        e.Announced("seat_back", member.name),
    ]
    if lost.was_host or (holder and holder.id == table.host):
        entries.append(e.HostSet(member.id))
    return [*entries, e.Departed(holder.id)] if holder else entries


def _may_give(context: Context, seat: int) -> bool:
    table, holder = context.table, context.table.holder(seat)
    if holder:
        return holder.person == context.person or (
            context.is_host and context.is_gone(holder.person)
        )
    just_removed = any(
        person in table.removed and lost.seat == seat and context.now - lost.at < GONE_AFTER
        for person, lost in table.former.items()
    )
    return context.is_host and not just_removed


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


def _require_open(context: Context) -> None:
    if context.table.assisted:
        raise Conflict("table_closed")
    context.require_status("lobby", "playing")
