"""The people at a table: who sits where, who asks for a seat, and who has lost one."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from pakka.engine.state import MatchState
from pakka.service.limits import RECENTLY_LEFT
from pakka.service.tables import entries as e


class SeatClaim(NamedTuple):
    seat: int
    at: float
    closed: Literal["refused", "lapsed"] | None = None  # it lapses when the seat changes hands


class Member(NamedTuple):
    """A person at this table, seated or watching. The others know them by `id` and `name` alone."""

    id: int
    person: str
    name: str  # empty for someone who has only asked for their own seat
    claim: SeatClaim | None = None
    away_since: float | None = None  # before this table was opened

    def apply(self, entry: e.Claimed | e.Refused | e.Away, at: float) -> "Member":
        match entry:
            case e.Claimed(_, seat):
                return self._replace(claim=None if seat is None else SeatClaim(seat, at))
            case e.Refused():
                return self._replace(claim=self.claim and self.claim._replace(closed="refused"))
            case e.Away(_, since):
                return self._replace(away_since=since)


class FormerSeat(NamedTuple):
    """A seat that someone has left or lost."""

    seat: int
    at: float
    wins: int
    name: str
    state: MatchState | None  # as it then stood; None in the lobby
    was_host: bool = False
    may_return: bool = False


class Roster(NamedTuple):
    seats: tuple[e.Seat, ...]
    members: Mapping[int, Member] = {}  # by id, in the order in which the players came
    host: int | None = None
    next_id: int = 0  # of a member
    ever_seated: frozenset[str] = frozenset()  # every person who has ever had a seat
    removed: frozenset[str] = frozenset()  # the people whom the host has sent away
    former: Mapping[str, FormerSeat] = {}  # by person, for those who have no seat now
    returned: frozenset[str] = frozenset()  # the people who have taken a seat back
    unlisted: frozenset[str] = frozenset()  # the people who have taken the table off their lists
    left: tuple[Member, ...] = ()  # the latest named members to go
    closed: bool = False  # to newcomers
    one_device: bool = False  # several players share one device, and so one person

    def member(self, person: str | None) -> Member | None:
        for member in self.members.values():
            if member.person == person:
                return member
        return None

    def holder(self, seat: int) -> Member | None:
        member = self.seats[seat].member
        return None if member is None else self.members[member]

    def seat_of(self, person: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.member is not None and self.members[seat.member].person == person:
                return number
        return None

    def seats_of(self, person: str) -> list[int]:
        """More than one only on one device."""
        holders = enumerate(map(self.holder, range(len(self.seats))))
        return [number for number, holder in holders if holder and holder.person == person]

    def players(self) -> list[Member]:
        """The seated people, in the order in which they came."""
        seated = {seat.member for seat in self.seats}
        return [member for member in self.members.values() if member.id in seated]

    def watchers(self) -> list[Member]:
        """The named people without a seat."""
        seated = {seat.member for seat in self.seats}
        return [each for each in self.members.values() if each.name and each.id not in seated]

    def recently_left(self) -> list[Member]:
        """But for those who are here again, and the earlier browsers of those who are."""
        here = {
            each for member in self.members.values() for each in self.browsers_of(member.person)
        }
        return [each for each in self.left if each.person not in here]

    def browsers_of(self, person: str) -> set[str]:
        """The person, and those who had their seat under their name: their earlier browsers."""
        seat, member, lost = self.seat_of(person), self.member(person), self.former.get(person)
        own = (lost.seat, lost.name) if lost and not member else (seat, member and member.name)
        return {person, *(p for p, each in self.former.items() if (each.seat, each.name) == own)}

    def known_as(self, identities: Sequence[str]) -> str:
        """Of one person's joined identities, the one that counts here; by default, the first."""
        if len(identities) == 1:
            return identities[0]
        return max(
            identities,
            key=lambda person: (
                self.seat_of(person) is not None,
                person in self.removed,
                person in self.former,
                self.member(person) is not None,
            ),
        )

    def apply(self, entry: e.RosterEntry, at: float, state: MatchState | None) -> "Roster":
        """`state` is the match's, or None in the lobby."""
        match entry:
            case e.Arrived(member, person, name):
                claim = self.members[member].claim if member in self.members else None
                members = {**self.members, member: Member(member, person, name, claim)}
                return self._replace(members=members, next_id=max(self.next_id, member + 1))
            case e.Departed():
                return self._departed(entry)
            case e.SeatsSet(seats):
                return self._reseated(seats, at, state)
            case e.HostSet(host):
                return self._replace(host=host)
            case e.Claimed() | e.Refused() | e.Away():
                changed = self.members[entry.member].apply(entry, at)
                return self._replace(members={**self.members, entry.member: changed})
            case e.Displaced(member, seat):
                who, wins = self.members[member], self.seats[seat].wins
                lost = FormerSeat(seat, at, wins, who.name, state, member == self.host, True)
                return self._replace(former={**self.former, who.person: lost})
            case e.Returned(member):
                return self._returned(self.members[member].person)
            case e.Closed(closed):
                return self._replace(closed=closed)
            case e.Unlisted(person):
                return self._replace(unlisted=self.unlisted | {person})

    def _departed(self, entry: e.Departed) -> "Roster":
        members, former = dict(self.members), dict(self.former)
        member = members.pop(entry.member)
        person, left = member.person, self.left
        if member.name:
            left = (*(each for each in left if each.person != person), member)[-RECENTLY_LEFT:]
        if person in former:
            former[person] = former[person]._replace(may_return=False)
        removed = self.removed | {person} if entry.removed else self.removed
        return self._replace(members=members, removed=removed, former=former, left=left)

    def _returned(self, person: str) -> "Roster":
        """Whoever had the seat in between can no longer take it back."""
        former = {
            other: lost._replace(may_return=False) if lost.seat == self.seat_of(person) else lost
            for other, lost in self.former.items()
        }
        return self._replace(former=former, returned=self.returned | {person})

    def _reseated(self, seats: tuple[e.Seat, ...], at: float, state: MatchState | None) -> "Roster":
        people = {self.members[seat.member].person for seat in seats if seat.member is not None}
        members = {
            each.id: each._replace(
                claim=None if each.person in people else self._claim(each, seats)
            )
            for each in self._in_order(seats)
        }
        if state is None:  # seats move about in a lobby, and one that is left is no part of a match
            former = {
                person: lost._replace(seat=seat)
                for person, lost in self.former.items()
                if (seat := self._new_place(lost.seat, seats)) is not None
            }
        else:
            former = dict(self.former) | {
                old.person: FormerSeat(number, at, self.seats[number].wins, old.name, state)
                for number, new in enumerate(seats)
                if (old := self.holder(number)) and old.id != new.member
            }
        newly_seated = people - {each.person for each in self.players()}
        return self._replace(
            seats=seats,
            members=members,
            former={person: seat for person, seat in former.items() if person not in people},
            ever_seated=self.ever_seated | people,
            unlisted=self.unlisted - newly_seated,
            one_device=len(people) < sum(seat.member is not None for seat in seats),
        )

    def _in_order(self, seats: tuple[e.Seat, ...]) -> list[Member]:
        """The members. A player who changes browser keeps their place among them."""
        before = {seat.member for seat in self.seats}
        swaps: dict[int, int] = {}
        for old, new in zip(self.seats, seats, strict=False):
            if old.member is not None and new.member is not None and new.member not in before:
                swaps |= {old.member: new.member, new.member: old.member}
        return [self.members[swaps.get(id, id)] for id in self.members]

    def _claim(self, member: Member, seats: tuple[e.Seat, ...]) -> SeatClaim | None:
        """An open claim follows its seat's person or bot among the new `seats`, or lapses."""
        claim = member.claim
        if claim is None or claim.closed:
            return claim
        seat = self._new_place(claim.seat, seats)
        return claim._replace(closed="lapsed") if seat is None else claim._replace(seat=seat)

    def _new_place(self, number: int, seats: tuple[e.Seat, ...]) -> int | None:
        """Where the person or bot at seat `number` is among the new `seats`, if anywhere."""
        member = self.seats[number].member
        if member is not None:
            return next((n for n, seat in enumerate(seats) if seat.member == member), None)
        stays = number < len(seats) and seats[number].member is None and seats[number].bot
        return number if stays else None
