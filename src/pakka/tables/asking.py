"""Who is asking something of a table, and what they must be in order to get it."""

from collections.abc import Set
from typing import NamedTuple

from pakka.tables.refusals import Conflict, Forbidden
from pakka.tables.table import Member, Table
from pakka.tables.terms import Status


class Asking(NamedTuple):
    table: Table
    person: str
    present: Set[str]

    @property
    def is_host(self) -> bool:
        member = self.table.member(self.person)
        hosts = (self.table.host, self.table.acting_host(self.present))
        return member is not None and member.id in hosts

    def as_member(self) -> Member:
        member = self.table.member(self.person)
        if member is None:
            raise Forbidden("not_at_table")
        return member

    def as_player(self) -> int:
        seat = self.table.seat_of(self.person)
        if seat is None:
            raise Forbidden("no_seat")
        return seat

    def as_host(self) -> None:
        if not self.is_host:
            raise Forbidden("host_only")

    def during(self, *statuses: Status) -> None:
        status = self.table.status
        if status not in statuses:
            playing = "already_started" if "lobby" in statuses else "still_playing"
            raise Conflict(
                {"lobby": "not_started", "playing": playing, "over": "match_over"}[status]
            )

    def is_away(self, seat: int) -> bool:
        holder = self.table.holder(seat)
        return holder is None or holder.person not in self.present
