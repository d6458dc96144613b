"""Setting a table: opening it, taking and arranging seats, and the first deal."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any

from pakka.bots import DEFAULT_LEVEL, LEVELS
from pakka.errors import PakkaError, unknown
from pakka.games import Game
from pakka.games.dealing import checked_seat
from pakka.games.options import Rules
from pakka.match import seeded_opening
from pakka.record import Record
from pakka.shuffle import seed_or_secret
from pakka.tables import actions as a
from pakka.tables import entries as e
from pakka.tables.asking import Asking
from pakka.tables.identity import new_code, new_id
from pakka.tables.refusals import Conflict, Forbidden
from pakka.tables.table import Table
from pakka.tables.terms import Pace


def opening(
    game: Game[Any, Any],
    rules: Rules,
    pace: Pace,
    bots: Mapping[int, str],
    person: str,
    name: str,
    seat: int = 0,
) -> list[e.Entry]:
    """The first entries of a table whose host sits at `seat`."""
    count = game.seats(rules)
    for number in (seat, *bots):
        checked_seat(number, count)
    if seat in bots:
        raise PakkaError("bot_in_own_seat", seat=seat)
    seats = [e.Seat(bot=_level(bots.get(number))) for number in range(count)]
    seats[seat] = e.Seat(member=0)
    return [
        e.Opened(game.name, asdict(rules), pace, new_code(), new_id()),
        e.Arrived(0, person, name),
        e.Seated((*seats,)),
        e.HostSet(0),
    ]


def rematch_opening(table: Table) -> list[e.Entry]:
    """The same people, seats and code at a new table, with the winners' tallies raised."""
    seats = (
        replace(seat, wins=seat.wins + (number in table.winners))
        for number, seat in enumerate(table.seats)
    )
    return [
        e.Opened(table.game.name, asdict(table.rules), table.chosen_pace, table.code, new_id()),
        e.TimingSet(table.chosen_pace, table.clock),
        *(e.Arrived(each.id, each.person, each.name) for each in table.members.values()),
        *_removals(table),
        e.Seated((*seats,)),
        e.HostSet(table.host),
        _first_deal(table),
    ]


def _removals(table: Table) -> Iterator[e.Entry]:
    """A log bars a person by their departure, so each comes and goes under a spare number."""
    for person in sorted(table.removed):
        yield e.Arrived(table.arrivals, person, "")
        yield e.Departed(table.arrivals, removed=True)


def arrival(asking: Asking, name: str) -> e.Arrived:
    """A person keeps their number, whatever name they give."""
    if asking.person in asking.table.removed:
        raise Forbidden("removed")
    member = asking.table.member(asking.person)
    return e.Arrived(member.id if member else asking.table.arrivals, asking.person, name)


def reseated(table: Table, changes: Mapping[int, e.Seat]) -> e.Seated:
    return e.Seated(tuple(changes.get(number, seat) for number, seat in enumerate(table.seats)))


def join(asking: Asking, name: str) -> list[e.Entry]:
    table = asking.table
    if table.seat_of(asking.person) is not None:
        return []
    arrived = arrival(asking, name)
    if table.assisted:
        raise Conflict("table_closed")
    asking.during("lobby")
    if e.Seat() not in table.seats:
        raise Conflict("table_full")
    seated = reseated(table, {table.seats.index(e.Seat()): e.Seat(arrived.member)})
    return [arrived, seated, *([e.HostSet(arrived.member)] if table.host is None else [])]


def start(asking: Asking) -> list[e.Entry]:
    asking.as_host()
    if asking.table.status != "lobby":
        return []  # S3: two starts make one deal
    return [bots_seated(asking.table.seats), _first_deal(asking.table)]


def set_rules(asking: Asking, action: a.SetRules) -> list[e.Entry]:
    table = _arranging(asking)
    rules = table.game.rules(action.rules)
    count, people = table.game.seats(rules), len(table.players())
    if count < people:
        raise Conflict("too_few_seats", count=people)
    seats = [*table.seats, *[e.Seat()] * (count - len(table.seats))]
    while len(seats) > count:
        spare = (number for number, seat in enumerate(seats) if seat.member is None)
        del seats[max(spare, key=lambda number: (seats[number].bot is None, number))]
    moved = (e.Claimed(each.id, None) for each in table.members.values() if each.claim is not None)
    return [e.RulesSet(asdict(rules)), e.Seated((*seats,)), *moved]


def swap_seats(asking: Asking, action: a.SwapSeats) -> list[e.Entry]:
    table = _arranging(asking)
    first, second = action.seats
    checked_seat(first, len(table.seats))
    checked_seat(second, len(table.seats))
    other = {first: second, second: first}
    claims = (
        e.Claimed(each.id, other[each.claim])
        for each in table.members.values()
        if each.claim is not None and each.claim in other
    )
    return [reseated(table, {first: table.seats[second], second: table.seats[first]}), *claims]


def set_bot(asking: Asking, action: a.SetBot) -> list[e.Entry]:
    table = _arranging(asking)
    checked_seat(action.seat, len(table.seats))
    if table.holder(action.seat):
        raise Conflict("seat_taken")
    return [reseated(table, {action.seat: e.Seat(bot=_level(action.level))})]


def bots_seated(seats: tuple[e.Seat, ...]) -> e.Seated:
    return e.Seated(tuple(e.Seat(bot=DEFAULT_LEVEL) if s == e.Seat() else s for s in seats))


def started_from(record: Record) -> e.Started:
    rounds = ((" ".join(deck), " ".join(moves)) for deck, moves in record.rounds)
    return e.Started(record.dealer, (*rounds,))


def _first_deal(table: Table) -> e.Started:
    return started_from(seeded_opening(table.game.name, table.rules, seed_or_secret(None)).record())


def _arranging(asking: Asking) -> Table:
    asking.as_host()
    asking.during("lobby")
    return asking.table


def _level(level: str | None) -> str | None:
    """Only the built-in levels: a name from the network must never be imported."""
    if level is not None and level not in LEVELS:
        raise unknown("level", level, LEVELS)
    return level
