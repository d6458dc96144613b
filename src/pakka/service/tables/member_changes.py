"""How the entries about people change a table. Each function gives the fields that change."""

from typing import Any, TypeAlias

from pakka.service.limits import CHAT_SHOWN, as_read
from pakka.service.tables import entries as e
from pakka.service.tables.members import ChatLine, FormerSeat, Member, SeatClaim
from pakka.service.tables.table import Table

Fields: TypeAlias = dict[str, Any]


def arrived(table: Table, entry: e.Arrived) -> Fields:
    known = table.members.get(entry.member)
    member = Member(entry.member, entry.person, entry.name, known.claim if known else None)
    arrivals = max(table.arrivals, member.id + 1)
    return {"members": {**table.members, member.id: member}, "arrivals": arrivals}


def departed(table: Table, entry: e.Departed) -> Fields:
    person = table.members[entry.member].person
    former = dict(table.former)
    if person in former:
        former[person] = former[person]._replace(may_return=False)
    return {
        "members": {key: each for key, each in table.members.items() if key != entry.member},
        "removed": table.removed | {person} if entry.removed else table.removed,
        "former": former,
    }


def with_claim(table: Table, member: int, claim: SeatClaim | None) -> Fields:
    return {"members": {**table.members, member: table.members[member]._replace(claim=claim)}}


def refused(table: Table, entry: e.Refused) -> Fields:
    claim = table.members[entry.member].claim
    return with_claim(table, entry.member, claim and claim._replace(closed="refused"))


def seats_set(table: Table, seats: tuple[e.Seat, ...], at: float) -> Fields:
    people = {table.members[seat.member].person for seat in seats if seat.member is not None}
    same_mover = table.turn is None or seats[table.turn] == table.seats[table.turn]
    members = {
        key: each._replace(
            claim=None if each.person in people else _claim_after(table, seats, each.claim)
        )
        for key, each in table.members.items()
    }
    former = _former_after(table, seats, at)
    return {
        "seats": seats,
        "members": members,
        "former": {person: seat for person, seat in former.items() if person not in people},
        "ever_seated": table.ever_seated | people,
        "turn_began": table.turn_began if same_mover else at,
    }


def displaced(table: Table, entry: e.Displaced, at: float) -> Fields:
    wins, was_host = table.seats[entry.seat].wins, entry.member == table.host
    lost = FormerSeat(entry.seat, at, wins, was_host, may_return=True)
    return {"former": {**table.former, table.members[entry.member].person: lost}}


def returned(table: Table, entry: e.Returned) -> Fields:
    """Whoever had the seat in between can no longer take it back."""
    person = table.members[entry.member].person
    former = {
        other: lost._replace(may_return=False) if lost.seat == table.seat_of(person) else lost
        for other, lost in table.former.items()
    }
    return {"former": former, "returned": table.returned | {person}}


def said(table: Table, entry: e.Said) -> Fields:
    member = table.members[entry.member]
    watching = table.seat_of(member.person) is None
    company = table.watchers() if watching else table.players()
    namesakes = sorted(each.id for each in company if as_read(each.name) == as_read(member.name))
    number = namesakes.index(member.id) + 1 if len(namesakes) > 1 else None
    line = ChatLine(
        table.seq + 1, member.id, member.name, number, watching, entry.text, entry.reaction
    )
    return {"chat": (*table.chat, line)[-CHAT_SHOWN:], "chat_count": table.chat_count + 1}


def chat_removed(table: Table, member: int) -> Fields:
    kept = tuple(line for line in table.chat if line.member != member)
    return {"chat": kept, "chat_removed": (*table.chat_removed, member)}


def announced(table: Table, entry: e.Announced) -> Fields:
    line = ChatLine(table.seq + 1, None, entry.name, news=entry.news)
    return {"chat": (*table.chat, line)[-CHAT_SHOWN:]}


def _claim_after(
    table: Table, seats: tuple[e.Seat, ...], claim: SeatClaim | None
) -> SeatClaim | None:
    if claim is None or claim.closed:
        return claim
    seat = _same_seat(table, seats, claim.seat)
    return claim._replace(closed="lapsed") if seat is None else claim._replace(seat=seat)


def _former_after(table: Table, seats: tuple[e.Seat, ...], at: float) -> dict[str, FormerSeat]:
    """A lobby's seats move about, and one that is simply left there is no part of any match."""
    if table.status == "lobby":
        return {
            person: lost._replace(seat=seat)
            for person, lost in table.former.items()
            if (seat := _same_seat(table, seats, lost.seat)) is not None
        }
    vacated = {
        table.members[old.member].person: FormerSeat(number, at, old.wins)
        for number, old in enumerate(table.seats)
        if old.member is not None and old.member != seats[number].member
    }
    return {**table.former, **vacated}


def _same_seat(table: Table, seats: tuple[e.Seat, ...], number: int) -> int | None:
    """Where the person or bot at seat `number` is among the new `seats`, if anywhere."""
    member = table.seats[number].member
    if member is not None:
        return next((n for n, seat in enumerate(seats) if seat.member == member), None)
    stays = number < len(seats) and seats[number].member is None and seats[number].bot
    return number if stays else None
