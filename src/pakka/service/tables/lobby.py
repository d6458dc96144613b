"""The lobby: opening a table, taking and arranging seats, and the first deal."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

from pakka.bots import default_level, strategy_of
from pakka.engine.dealing import checked_seat
from pakka.engine.errors import PakkaError
from pakka.engine.game import AnyGame
from pakka.engine.match import seeded_opening
from pakka.engine.options import Rules
from pakka.engine.record import Record
from pakka.engine.shuffle import seed_or_secret
from pakka.service.errors import Conflict, Forbidden
from pakka.service.identity import new_code, new_id
from pakka.service.limits import one_line
from pakka.service.pace import Pace
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables.context import Context
from pakka.service.tables.table import Table


def opening(
    game: AnyGame,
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
    seats = [_bot_seat(game, bots.get(number)) for number in range(count)]
    seats[seat] = e.Seat(member=0)
    return [
        e.Opened(game.name, asdict(rules), pace, new_code(), new_id()),
        e.Arrived(0, person, one_line(name)),
        e.SeatsSet((*seats,)),
        e.HostSet(0),
    ]


def rematch_opening(table: Table) -> list[e.Entry]:
    """The same people, seats and code at a new table, and one more win for each winner.

    No bot stands in there, and play begins once every player has come from the result.
    """
    seats = (
        e.Seat(seat.member, None if table.holder(n) else seat.bot, seat.wins + (n in table.winners))
        for n, seat in enumerate(table.seats)
    )
    staying = (
        each for each in table.members.values() if each.name and each.person not in table.former
    )
    rules, pace = asdict(table.rules), table.chosen_pace
    return [
        e.Opened(table.game.name, rules, pace, table.code, new_id()),
        e.TimingSet(pace, table.clock),
        *(e.Arrived(each.id, each.person, each.name) for each in staying),
        *_removals(table),
        e.SeatsSet((*seats,)),
        e.HostSet(table.host),
        first_deal(table.game, table.rules),
        *([e.Paused(by=None, for_everyone=True)] if len(table.players()) > 1 else []),
    ]


def _removals(table: Table) -> Iterator[e.Entry]:
    """A log bars a person by their departure, so each comes and goes under a spare number."""
    for person in sorted(table.removed):
        yield e.Arrived(table.arrivals, person, "")
        yield e.Departed(table.arrivals, removed=True)


def arrival(context: Context, name: str) -> e.Arrived:
    return e.Arrived(member_number(context), context.person, one_line(name))


def member_number(context: Context) -> int:
    """A person keeps their number, whatever name they give. One who was removed gets none."""
    if context.person in context.table.removed:
        raise Forbidden("removed")
    member = context.table.member(context.person)
    return member.id if member else context.table.arrivals


def reseated(table: Table, changes: Mapping[int, e.Seat]) -> e.SeatsSet:
    return e.SeatsSet(tuple(changes.get(number, seat) for number, seat in enumerate(table.seats)))


def join(context: Context, name: str) -> list[e.Entry]:
    table = context.table
    if table.seat_of(context.person) is not None:
        return []
    arrived = arrival(context, name)
    if table.assisted:
        raise Conflict("table_closed")
    context.require_status("lobby")
    if e.Seat() not in table.seats:
        raise Conflict("table_full")
    seated = reseated(table, {table.seats.index(e.Seat()): e.Seat(arrived.member)})
    return [arrived, seated, *([e.HostSet(arrived.member)] if table.host is None else [])]


def start(context: Context) -> list[e.Entry]:
    context.require_host()
    table = context.table
    if table.status != "lobby":
        return []  # S3: two starts make one deal
    return [_bots_in_empty_seats(table), first_deal(table.game, table.rules)]


def set_rules(context: Context, action: a.SetRules) -> list[e.Entry]:
    table = _arranging(context)
    rules = table.game.rules(action.rules)
    count, people = table.game.seats(rules), len(table.players())
    if count < people:
        raise Conflict("too_few_seats", count=people)
    seats = [*table.seats, *[e.Seat()] * (count - len(table.seats))]
    while len(seats) > count:
        spare = (number for number, seat in enumerate(seats) if seat.member is None)
        del seats[max(spare, key=lambda number: (seats[number].bot is None, number))]
    return [e.RulesSet(asdict(rules)), e.SeatsSet((*seats,))]


def swap_seats(context: Context, action: a.SwapSeats) -> list[e.Entry]:
    table = _arranging(context)
    first, second = action.seats
    checked_seat(first, len(table.seats))
    checked_seat(second, len(table.seats))
    return [reseated(table, {first: table.seats[second], second: table.seats[first]})]


def set_bot(context: Context, action: a.SetBot) -> list[e.Entry]:
    table = _arranging(context)
    checked_seat(action.seat, len(table.seats))
    if table.holder(action.seat):
        raise Conflict("seat_taken")
    return [reseated(table, {action.seat: _bot_seat(table.game, action.level)})]


def _bots_in_empty_seats(table: Table) -> e.SeatsSet:
    bot = e.Seat(bot=default_level(table.game))
    return e.SeatsSet(tuple(bot if seat == e.Seat() else seat for seat in table.seats))


def started_from(record: Record) -> e.Started:
    rounds = ((" ".join(deck), " ".join(moves)) for deck, moves in record.rounds)
    return e.Started(record.dealer, (*rounds,))


def first_deal(game: AnyGame, rules: Rules) -> e.Started:
    return started_from(seeded_opening(game, rules, seed_or_secret(None)).record())


def _arranging(context: Context) -> Table:
    context.require_host()
    context.require_status("lobby")
    return context.table


def _bot_seat(game: AnyGame, level: str | None) -> e.Seat:
    """Only a level that the game has: a name from the network must never be imported."""
    if level is not None:
        strategy_of(game, level)
    return e.Seat(bot=level)
