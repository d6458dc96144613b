"""Removing a guest, erasing what they said, and keeping newcomers out."""

from collections.abc import Set

from pakka.service.errors import Conflict, Forbidden
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables.context import Context
from pakka.service.tables.lobby import barring
from pakka.service.tables.roster import Member
from pakka.service.tables.seating import departure
from pakka.service.tables.table import Table


def close(context: Context, action: a.Close) -> list[e.Entry]:
    context.require_host()
    context.require_own_devices()
    if context.table.rematch:
        raise Conflict("rematch_begun")
    return [] if action.closed == context.roster.closed else [e.Closed(action.closed)]


def guest_of(context: Context, action: a.Remove) -> Member | None:
    """Someone who has just left, or was removed before, can still be barred or erased."""
    roster = context.roster
    known = (*roster.members.values(), *roster.recently_left())
    return next((each for each in known if each.id == action.member), None)


def remove(context: Context, action: a.Remove, others: Set[str] = frozenset()) -> list[e.Entry]:
    """`others` are the guest's identities that this table alone cannot tell of."""
    closing, table, roster = close(context, a.Close(closed=True)), context.table, context.roster
    if (guest := guest_of(context, action)) is None:
        return []
    # A displaced host counts too, or whoever got their seat could keep them from taking it back.
    lost = roster.former.get(guest.person)
    is_host = guest.id == roster.host or (lost and lost.was_host and lost.may_return)
    if is_host or guest.person == context.person:
        raise Forbidden("host_stays")
    people = roster.browsers_of(guest.person) | others
    if guest in roster.players() and table.play.status != "over":
        erased = erasure(table, people) if action.with_chat else []
        barred = barring(roster, people - roster.removed - {guest.person})
        return [*erased, *departure(table, guest, removed=True), *barred, *closing]
    entries = bar(table, people, action.with_chat)
    return entries and [*entries, *closing]


def bar(table: Table, people: Set[str], with_chat: bool) -> list[e.Entry]:
    """Anyone with a seat keeps it, which is right for a finished match."""
    erased = erasure(table, people) if with_chat else []
    return [*erased, *barring(table.roster, people - table.roster.removed)]


def erasure(table: Table, people: Set[str]) -> list[e.Entry]:
    theirs = (member for member, person in table.chat.speakers.items() if person in people)
    return [e.ChatRemoved(member) for member in theirs if member not in table.chat.removed]
