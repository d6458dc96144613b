"""What a decision goes by: the table, who is asking, who is present, and the time."""

from collections.abc import Callable, Set
from typing import NamedTuple

from pakka.service.errors import Conflict, Forbidden
from pakka.service.limits import GONE_AFTER
from pakka.service.tables.members import Member
from pakka.service.tables.table import Status, Table


class Context(NamedTuple):
    table: Table
    person: str  # empty for someone without a token
    present: Set[str]  # the people who are connected to the table
    last_seen: Callable[[str], float]  # for anyone else, the last moment when they may have been
    now: float

    @property
    def seat(self) -> int | None:
        return self.table.seat_of(self.person)

    @property
    def acting_host(self) -> int | None:
        """S1: once the host is gone, the controls are with the player who came first."""
        table = self.table
        if table.host is None or not self.is_gone(table.members[table.host].person):
            return table.host
        return next(
            (each.id for each in table.players() if each.person in self.present), table.host
        )

    @property
    def is_host(self) -> bool:
        member = self.table.member(self.person)
        return member is not None and member.id in (self.table.host, self.acting_host)

    def own_member(self) -> Member:
        member = self.table.member(self.person)
        if member is None or not member.name:
            raise Forbidden("not_at_table")
        return member

    def own_seat(self) -> int:
        seat = self.seat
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

    def is_gone(self, person: str) -> bool:
        """Away for longer than a phone sleeps, or than it takes to send a message from it."""
        if person in self.present:
            return False
        opened = self.table.opened if self.table.opened <= self.now else 0  # the clock was set back
        return self.now - max(self.last_seen(person), opened) >= GONE_AFTER
