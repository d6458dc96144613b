"""What a decision goes by: the table, who is asking, who is present, the time and chance."""

from collections.abc import Callable, Set
from random import Random
from typing import NamedTuple

from pakka.service.errors import Conflict, Forbidden
from pakka.service.limits import GONE_AFTER, STALLED_AFTER
from pakka.service.tables.play import NotStarted, Status
from pakka.service.tables.roster import Member, Roster
from pakka.service.tables.table import Table


class Context(NamedTuple):
    table: Table
    person: str  # empty for someone without a token
    present: Set[str]  # the people who are connected to the table
    last_seen: Callable[[str], float]  # for anyone else, the last moment when they may have been
    now: float
    random: Random  # for decks, ids and bots' ties

    @property
    def roster(self) -> Roster:
        return self.table.roster

    @property
    def seat(self) -> int | None:
        """One device acts for whichever of its players is in turn."""
        roster, turn = self.table.roster, self.table.play.turn
        if roster.one_device and turn in roster.seats_of(self.person):
            return turn
        return roster.seat_of(self.person)

    def shown_seat(self, looking: int | None) -> int | None:
        """Whose cards the person is sent. One device must say which of its players is `looking`."""
        if not self.roster.one_device:
            return self.seat
        return looking if looking in self.roster.seats_of(self.person) else None

    @property
    def acting_host(self) -> int | None:
        """Once the host is gone, the controls are with the player who came first."""
        roster = self.roster
        if roster.host is None or not self.is_gone(roster.members[roster.host].person):
            return roster.host
        here = (
            each.id for each in roster.players() if each.person in self.present - roster.removed
        )
        return next(here, roster.host)

    @property
    def is_host(self) -> bool:
        member = self.roster.member(self.person)
        return member is not None and member.id in (self.roster.host, self.acting_host)

    @property
    def member(self) -> Member | None:
        """The person, if they have given a name here and have not been removed."""
        member = self.roster.member(self.person)
        return member if member and member.name and self.person not in self.roster.removed else None

    @property
    def is_stalled(self) -> bool:
        """Nobody has moved for long, though the match is not paused."""
        play = self.table.play
        if isinstance(play, NotStarted) or self.now - play.turn_began < STALLED_AFTER:
            return False
        return play.turn is not None and play.pause is None

    def require_member(self) -> Member:
        if (member := self.member) is None:
            raise Forbidden("not_at_table")
        return member

    def require_welcome(self) -> None:
        if self.person in self.roster.removed:
            raise Forbidden("removed")
        if self.table.is_closed and not self.member:
            raise Forbidden("no_newcomers")

    def require_seat(self) -> int:
        seat = self.seat
        if seat is None:
            raise Forbidden("no_seat")
        return seat

    def require_own_devices(self) -> None:
        if self.roster.one_device:
            raise Conflict("one_device")

    def require_host(self) -> None:
        if not self.is_host:
            raise Forbidden("host_only")

    def require_status(self, *statuses: Status) -> None:
        status = self.table.play.status
        if status not in statuses:
            playing = "already_started" if "lobby" in statuses else "still_playing"
            codes = {"lobby": "not_started", "playing": playing, "over": "match_over"}
            raise Conflict(codes[status])

    def require_open_to_others(self, *statuses: Status) -> None:
        if self.table.stays_practice:
            raise Conflict("table_closed")
        self.require_status(*statuses)

    def is_away(self, seat: int) -> bool:
        holder = self.roster.holder(seat)
        return holder is None or holder.person not in self.present

    def is_gone(self, person: str) -> bool:
        """Away for longer than a phone sleeps, or than it takes to send a message from it."""
        return person not in self.present and self.now - self.away_since(person) >= GONE_AFTER

    def away_since(self, person: str) -> float:
        """For someone who is not present."""
        member = self.roster.member(person)
        first = self.table.opened if not member or member.away_since is None else member.away_since
        return max(self.last_seen(person), first if first <= self.now else 0)  # 0: a clock set back
