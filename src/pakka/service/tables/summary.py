"""What lists need to know of a table, stored beside its log so that they replay nothing.

It is a stored format: a change here needs a migration.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field

from msgspec import json, to_builtins

from pakka.engine.options import Options
from pakka.service.tables.play import Play, Status
from pakka.service.tables.roster import FormerSeat, Roster
from pakka.service.tables.table import Table


@dataclass(frozen=True, slots=True)
class StoredSeat:
    person: str | None
    name: str | None
    bot: str | None


@dataclass(frozen=True, slots=True)
class StoredFormerSeat:
    seat: int
    may_return: bool
    scores: tuple[int, ...] = ()  # as they stood when the seat was left
    out: bool = False  # by then


@dataclass(frozen=True, slots=True)
class StoredSummary:
    """The part that changes with a round or a seat. `ply` and `turn` have columns of their own."""

    game: str
    rules: Options
    status: Status
    seats: list[StoredSeat]
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    assisted: bool
    results: list[dict[str, object]]  # of each round, once the match is over
    former: dict[str, StoredFormerSeat] = field(default_factory=dict)  # by person
    out: tuple[int, ...] = ()
    unlisted: tuple[str, ...] = ()  # people

    def is_listed_for(self, identities: Sequence[str]) -> bool:
        seat = self.seat_of(identities)
        counted = identities if seat is None else [self.seats[seat].person]
        return not any(person in self.unlisted for person in counted)

    def belongs_to(self, identities: Sequence[str]) -> bool:
        """Whether nobody but this one person has played here."""
        people = {seat.person for seat in self.seats if seat.person} | self.former.keys()
        return bool(people) and people <= set(identities)

    def seat_of(self, identities: Sequence[str]) -> int | None:
        """The seat that any of one person's identities has now."""
        people = [seat.person for seat in self.seats]
        return next((people.index(each) for each in identities if each in people), None)

    @property
    def is_on_one_device(self) -> bool:
        people = [seat.person for seat in self.seats if seat.person]
        return len(set(people)) < len(people)

    def former_seat_of(self, identities: Sequence[str]) -> StoredFormerSeat | None:
        return next((self.former[each] for each in identities if each in self.former), None)


def decode_summary(text: str) -> StoredSummary:
    return json.decode(text, type=StoredSummary)


def stored_seats(roster: Roster) -> list[StoredSeat]:
    holders = (roster.holder(number) for number in range(len(roster.seats)))
    return [
        StoredSeat(holder.person if holder else None, holder.name if holder else None, seat.bot)
        for holder, seat in zip(holders, roster.seats, strict=True)
    ]


def encode_summary(table: Table) -> str:
    return json.encode(summary_of(table)).decode()


def summary_of(table: Table) -> StoredSummary:
    roster, play = table.roster, table.play
    position = play.position if isinstance(play, Play) else None
    results = position.results() if position and play.status == "over" else ()
    return StoredSummary(
        game=table.settings.game.name,
        rules=to_builtins(table.settings.rules),  # `asdict` would add a tenth to a move's cost
        status=play.status,
        seats=stored_seats(roster),
        round=play.round_number,
        scores=position.state.scores if position else (0,) * len(roster.seats),
        winners=play.winners,
        assisted=table.assisted,
        results=[asdict(result) for result in results],
        former={person: _stored_former_seat(lost) for person, lost in roster.former.items()},
        out=play.out,
        unlisted=tuple(sorted(roster.unlisted)),
    )


def _stored_former_seat(lost: FormerSeat) -> StoredFormerSeat:
    scores, out = (lost.state.scores, lost.state.out) if lost.state else ((), ())
    return StoredFormerSeat(lost.seat, lost.may_return, scores, lost.seat in out)
