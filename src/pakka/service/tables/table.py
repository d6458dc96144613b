"""A table as its log leaves it: an immutable value, and the questions that it can answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from pakka.engine.events import Event
from pakka.engine.game import AnyGame
from pakka.engine.options import Rules
from pakka.engine.position import Position
from pakka.engine.view import View
from pakka.service.limits import LOG_ENTRIES
from pakka.service.pace import Pace
from pakka.service.tables.entries import Paused, Seat
from pakka.service.tables.members import ChatLine, FormerSeat, Member

Status: TypeAlias = Literal["lobby", "playing", "over"]


@dataclass(frozen=True, slots=True)
class TakenBack:
    """The event of an undo."""

    type: Literal["taken_back"] = "taken_back"


class Table(NamedTuple):
    id: str
    code: str
    share: str
    game: AnyGame
    rules: Rules
    chosen_pace: Pace
    seats: tuple[Seat, ...]
    members: Mapping[int, Member]
    seq: int  # the sequence number of the last entry
    opened: float
    updated: float
    info_seq: int = 0  # of the last entry that changed more than the cards
    clock: int | None = None
    host: int | None = None
    arrivals: int = 0  # the next member's number
    ever_seated: frozenset[str] = frozenset()  # every person who has ever had a seat
    removed: frozenset[str] = frozenset()
    former: Mapping[str, FormerSeat] = {}  # by person, for those who have no seat now
    returned: frozenset[str] = frozenset()  # the people who have taken a seat back
    chat: tuple[ChatLine, ...] = ()
    chat_count: int = 0  # lines said in all
    chat_removed: tuple[int, ...] = ()  # the members whose lines were removed with them
    started: float | None = None
    ply: int = 0  # counts the moves and undos
    position: Position | None = None
    passed_through: tuple[Position, ...] = ()  # by the last ply; none if that was an undo
    turn_began: float = 0.0
    pause: Paused | None = None
    hurried: bool = False
    ended: bool = False  # by the host, before anyone had won
    assisted: bool = False
    rematch: str | None = None

    @property
    def status(self) -> Status:
        if self.position is None:
            return "lobby"
        return "over" if self.ended or self.position.state.winners else "playing"

    @property
    def pace(self) -> Pace:
        return "instant" if self.hurried else self.chosen_pace

    @property
    def turn(self) -> int | None:
        return None if self.position is None or self.ended else self.position.round.turn

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.position is None else self.position.state.winners

    @property
    def is_full(self) -> bool:
        return self.seq + 1 >= LOG_ENTRIES

    @property
    def practice(self) -> bool:
        """No second person has ever sat here, so its player may have help."""
        return len(self.ever_seated) <= 1

    @property
    def only_bots_left(self) -> bool:
        if self.position is None or self.status != "playing":
            return False
        return all(self.seats[seat].member is None for seat in self.position.state.still_in)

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

    def players(self) -> list[Member]:
        """The seated people, in the order in which they came."""
        seated = {seat.member for seat in self.seats}
        return [member for member in self.members.values() if member.id in seated]

    def watchers(self) -> list[Member]:
        """The named people without a seat."""
        seated = {seat.member for seat in self.seats}
        return [each for each in self.members.values() if each.name and each.id not in seated]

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

    def view(self, seat: int | None) -> View | None:
        if self.position is None:
            return None
        view = self.position.view(seat)
        return replace(view, turn=None, legal_moves=()) if self.ended else view

    def events(self) -> list[Event]:
        """What everyone saw in the last ply, or at the first deal."""
        if self.position is None:
            return []
        if self.ply == 0:
            return self.position.events_since(None)
        if not self.passed_through:
            return [TakenBack()]
        steps = pairwise((*self.passed_through, self.position))
        return [event for before, after in steps for event in after.events_since(before)]
