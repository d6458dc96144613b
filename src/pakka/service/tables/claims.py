"""Asking for a seat, answering, and taking back one that was given away.

Whoever gets a seat sees its cards, so only its player can give it away, until they are long gone.
"""

from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias

from pakka.engine.dealing import checked_seat
from pakka.service.errors import Conflict, Forbidden
from pakka.service.limits import CLAIM_LIFE, GONE_AFTER, UNNAMED_CLAIMS
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables import seating
from pakka.service.tables.context import Context
from pakka.service.tables.lobby import member_number, reseated
from pakka.service.tables.roster import Member, Roster, SeatClaim

# The first three are open: someone here can approve it, someone here soon can, or nobody can.
ClaimState: TypeAlias = Literal["waiting", "too_soon", "nobody", "refused", "lapsed", "unanswered"]


def claim(context: Context, action: a.Claim) -> list[e.Entry]:
    roster, member = context.roster, context.roster.member(context.person)
    if context.seat is not None:
        raise Conflict("already_seated")
    if action.seat is None:
        return _withdrawal(member) if member and member.claim else []
    checked_seat(action.seat, len(roster.seats))
    context.require_open_to_others("lobby", "playing")
    if roster.seats[action.seat] == e.Seat():
        raise Conflict("seat_is_free")
    if _is_bot_that_is_out(context, action.seat):
        raise Conflict("seat_is_out")
    number = member_number(context)
    claimed = e.Claimed(number, action.seat)
    if roster.holder(action.seat) is None and not (member and member.name):
        return [seating.new_watcher(context, action.name or ""), claimed]
    if member:
        return [claimed]
    return [*_drop_oldest_unnamed(roster), e.Arrived(number, context.person, ""), claimed]


def claim_state(context: Context, claim: SeatClaim) -> ClaimState:
    if claim.closed:
        return claim.closed
    if context.table.stays_practice or context.table.play.status == "over":
        return "lapsed"
    if _is_bot_that_is_out(context, claim.seat):
        return "lapsed"
    if context.now - claim.at > CLAIM_LIFE:
        return "unanswered"
    here = [each.person for each in context.roster.players() if each.person in context.present]
    if any(_may_give(context._replace(person=person), claim.seat) for person in here):
        return "waiting"
    return "too_soon" if here else "nobody"


def answer(context: Context, action: a.Decide) -> list[e.Entry]:
    """The same answer a second time changes nothing, as it may be a double tap."""
    roster, claimant = context.roster, context.roster.members.get(action.member)
    claim = claimant and claimant.claim
    state = claim_state(context, claim) if claim else None
    if not (claimant and claim and state in ("waiting", "too_soon", "nobody")):
        if action.approve and claimant not in roster.players():
            raise Conflict("no_claim")
        return []
    if not action.approve and (context.is_host or context.seat == claim.seat):
        return [e.Refused(claimant.id)]
    if not _may_give(context, claim.seat):
        raise Forbidden("not_yours_to_give")
    return _handover(roster, claimant, claim.seat)


def withdraw_if_seated(context: Context, identities: Collection[str]) -> list[e.Entry]:
    """Someone who has a seat under one identity asks for none under another."""
    roster = context.roster
    if all(roster.seat_of(person) is None for person in identities):
        return []
    claimants = (each for each in roster.members.values() if each.claim)
    return [entry for each in claimants if each.person in identities for entry in _withdrawal(each)]


def withdraw_for_seat(
    context: Context, asking: Sequence[str], seated: Sequence[str]
) -> list[e.Entry]:
    """The requests that the identities `asking` have made for the seat of those `seated`."""
    roster = context.roster
    seats = {roster.seat_of(person) for person in seated}
    claimants = (
        each for each in roster.members.values() if each.claim and each.claim.seat in seats
    )
    return [entry for each in claimants if each.person in asking for entry in _withdrawal(each)]


def take_back(context: Context, _action: a.TakeBack) -> list[e.Entry]:
    roster = context.roster
    lost = roster.former.get(context.person)
    if lost is None or not lost.may_return:
        return seating.dismiss_stand_in(context)
    context.require_status("lobby", "playing")
    member, holder = context.require_member(), roster.holder(lost.seat)
    entries: list[e.Entry] = [
        reseated(roster, {lost.seat: e.Seat(member.id, wins=lost.wins)}),
        e.Returned(member.id),
        e.Announced("seat_back", member.name),
    ]
    if lost.was_host or (holder and holder.id == roster.host):
        entries.append(e.HostSet(member.id))
    return [*entries, e.Departed(holder.id)] if holder else entries


def _is_bot_that_is_out(context: Context, seat: int) -> bool:
    return context.roster.holder(seat) is None and seat in context.table.play.out


def _may_give(context: Context, seat: int) -> bool:
    roster, holder = context.roster, context.roster.holder(seat)
    if holder:
        return holder.person == context.person or (
            context.is_host and context.is_gone(holder.person)
        )
    just_removed = any(
        person in roster.removed and lost.seat == seat and context.now - lost.at < GONE_AFTER
        for person, lost in roster.former.items()
    )
    return context.is_host and not just_removed


def _handover(roster: Roster, claimant: Member, seat: int) -> list[e.Entry]:
    """A person's seat comes with their name and wins, as it is they who ask. A bot's has none."""
    holder = roster.holder(seat)
    if holder is None:
        return [
            reseated(roster, {seat: e.Seat(claimant.id)}),
            e.Announced("seat_taken", claimant.name),
        ]
    may_return = holder.person not in roster.returned
    return [
        e.Arrived(claimant.id, claimant.person, holder.name),
        reseated(roster, {seat: e.Seat(claimant.id, wins=roster.seats[seat].wins)}),
        e.Displaced(holder.id, seat) if may_return else e.Departed(holder.id),
        *([e.HostSet(claimant.id)] if holder.id == roster.host else []),
        e.Announced("seat_given", holder.name),
    ]


def _withdrawal(member: Member) -> list[e.Entry]:
    return [e.Claimed(member.id, None) if member.name else e.Departed(member.id)]


def _drop_oldest_unnamed(roster: Roster) -> list[e.Entry]:
    """However many have asked before, a player can always ask for their own seat."""
    unnamed = [each for each in roster.members.values() if not each.name]
    return [e.Departed(unnamed[0].id)] if len(unnamed) >= UNNAMED_CLAIMS else []
