"""A person's request to a table, and the checks of who may make it and when."""

from collections.abc import Set
from typing import NamedTuple

from pakka.service.errors import Conflict, Forbidden
from pakka.service.tables.table import Member, Status, Table


class Request(NamedTuple):
    table: Table
    person: str
    present: Set[str]  # the people who are connected to the table

    @property
    def is_host(self) -> bool:
        member = self.table.member(self.person)
        hosts = (self.table.host, self.table.acting_host(self.present))
        return member is not None and member.id in hosts

    def own_member(self) -> Member:
        member = self.table.member(self.person)
        if member is None:
            raise Forbidden("not_at_table")
        return member

    def own_seat(self) -> int:
        seat = self.table.seat_of(self.person)
        if seat is None:
            raise Forbidden("no_seat")
        return seat

    def require_host(self) -> None:
        if not self.is_host:
            raise Forbidden("host_only")

    def require_status(self, *statuses: Status) -> None:
        status = self.table.status
        if status not in statuses:
            playing = "already_started" if "lobby" in statuses else "still_playing"
            codes = {"lobby": "not_started", "playing": playing, "over": "match_over"}
            raise Conflict(codes[status])

    def is_away(self, seat: int) -> bool:
        holder = self.table.holder(seat)
        return holder is None or holder.person not in self.present
