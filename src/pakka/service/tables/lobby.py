"""The lobby: opening a table, taking and arranging seats, and the first deal."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import asdict
from random import Random

from pakka.bots import default_level, strategy_of
from pakka.engine.dealing import checked_seat
from pakka.engine.errors import PakkaError
from pakka.engine.game import AnyGame
from pakka.engine.match import seeded_opening
from pakka.engine.record import Record
from pakka.service.errors import Conflict
from pakka.service.identity import new_code, new_id, new_seed
from pakka.service.limits import bad_field, one_line
from pakka.service.tables import actions as a
from pakka.service.tables import entries as e
from pakka.service.tables.context import Context
from pakka.service.tables.roster import Roster
from pakka.service.tables.settings import Settings


def opening(
    settings: Settings, bots: Mapping[int, str], person: str, name: str, seat: int, random: Random
) -> list[e.Entry]:
    """The first entries of a table whose host sits at `seat`."""
    count = settings.game.seats(settings.rules)
    for number in (seat, *bots):
        checked_seat(number, count)
    if seat in bots:
        raise PakkaError("bot_in_own_seat", seat=seat)
    seats = [_bot_seat(settings.game, bots.get(number)) for number in range(count)]
    seats[seat] = e.Seat(member=0)
    return [
        _opened(settings, new_code(random), random),
        e.Arrived(0, person, one_line(name)),
        e.SeatsSet((*seats,)),
        e.HostSet(0),
    ]


def one_device_opening(
    settings: Settings, names: Mapping[int, str], level: str, person: str, random: Random
) -> list[e.Entry]:
    """A dealt table whose players, named by seat, all share one person. Bots have the rest."""
    count = settings.game.seats(settings.rules)
    if not names:
        raise bad_field("names", "it is empty")
    people = sorted(checked_seat(number, count) for number in names)
    seats = (e.Seat(n) if n in names else _bot_seat(settings.game, level) for n in range(count))
    return [
        _opened(settings, new_code(random), random),
        e.HelpSet(settings.allows_help),
        *(e.Arrived(number, person, one_line(names[number])) for number in people),
        e.SeatsSet((*seats,)),
        e.HostSet(people[0]),
        e.Closed(closed=len(people) > 1),
        first_deal(settings, random),
    ]


def _opened(settings: Settings, code: str, random: Random) -> e.Opened:
    rules = asdict(settings.rules)
    return e.Opened(settings.game.name, rules, settings.pace, code, share=new_id(random))


def rematch_opening(context: Context) -> list[e.Entry]:
    """The same people, seats and code at a new table, and one more win for each winner.

    No bot stands in there, and play begins once every player has come from the result.
    """
    table, random = context.table, context.random
    settings, roster, winners = table.settings, table.roster, table.play.winners
    players = [each for each in roster.players() if each.person not in roster.removed]

    def next_seat(number: int, seat: e.Seat) -> e.Seat:
        holder, wins = roster.holder(number), seat.wins + (number in winners)
        if holder and holder not in players:
            return e.Seat(bot=default_level(settings.game))
        return e.Seat(seat.member, None if holder else seat.bot, wins)

    seats = (next_seat(*each) for each in enumerate(roster.seats))
    earlier_browsers = {
        p for each in players for p in roster.browsers_of(each.person) - {each.person}
    }
    absent = earlier_browsers | roster.removed
    staying = (each for each in roster.members.values() if each.name and each.person not in absent)
    away = (each for each in players if each.person not in context.present)
    return [
        _opened(settings, table.code, random),
        e.TimingSet(settings.pace, settings.turn_seconds),
        *([e.HelpSet(allowed=True)] if settings.allows_help else []),
        *(e.Arrived(each.id, each.person, each.name) for each in staying),
        *(e.Away(each.id, context.away_since(each.person)) for each in away),
        *barring(roster, roster.removed),
        *([e.Closed(closed=True)] if roster.closed else []),
        e.SeatsSet((*seats,)),
        e.HostSet(roster.host),
        first_deal(settings, random),
        *(
            [e.Paused(by=None, for_everyone=True)]
            if len({each.person for each in players}) > 1
            else []
        ),
    ]


def barring(roster: Roster, people: Set[str]) -> Iterator[e.Entry]:
    """A log bars a person by their departure, so any but a watcher comes and goes as a spare."""
    for person in sorted(people):
        member = roster.member(person)
        if member and roster.seat_of(person) is None:
            yield e.Departed(member.id, removed=True)
        else:
            yield e.Arrived(roster.next_id, person, "")
            yield e.Departed(roster.next_id, removed=True)


def arrival(context: Context, name: str) -> e.Arrived:
    return e.Arrived(member_number(context), context.person, one_line(name))


def member_number(context: Context) -> int:
    """A person keeps their number, whatever name they give. One who is not welcome gets none."""
    context.require_welcome()
    member = context.roster.member(context.person)
    return member.id if member else context.roster.next_id


def reseated(roster: Roster, changes: Mapping[int, e.Seat]) -> e.SeatsSet:
    return e.SeatsSet(tuple(changes.get(number, seat) for number, seat in enumerate(roster.seats)))


def join(context: Context, name: str) -> list[e.Entry]:
    roster = context.roster
    if context.seat is not None:
        return []
    arrived = arrival(context, name)
    context.require_open_to_others("lobby")
    if e.Seat() not in roster.seats:
        raise Conflict("table_full")
    seated = reseated(roster, {roster.seats.index(e.Seat()): e.Seat(arrived.member)})
    return [arrived, seated, *([e.HostSet(arrived.member)] if roster.host is None else [])]


def start(context: Context) -> list[e.Entry]:
    context.require_host()
    settings = context.table.settings
    if context.table.play.status != "lobby":
        return []  # two starts at once make one deal
    bot = e.Seat(bot=default_level(settings.game))
    seats = tuple(bot if seat == e.Seat() else seat for seat in context.roster.seats)
    return [e.SeatsSet(seats), first_deal(settings, context.random)]


def set_rules(context: Context, action: a.SetRules) -> list[e.Entry]:
    roster, game = _roster_to_arrange(context), context.table.settings.game
    rules = game.rules(action.rules)
    count, people = game.seats(rules), len(roster.players())
    if count < people:
        raise Conflict("too_few_seats", count=people)
    seats = [*roster.seats, *[e.Seat()] * (count - len(roster.seats))]
    while len(seats) > count:
        spare = (number for number, seat in enumerate(seats) if seat.member is None)
        del seats[max(spare, key=lambda number: (seats[number].bot is None, number))]
    return [e.RulesSet(asdict(rules)), e.SeatsSet((*seats,))]


def allow_help(context: Context, action: a.AllowHelp) -> list[e.Entry]:
    _roster_to_arrange(context)
    return (
        [] if action.allowed == context.table.settings.allows_help else [e.HelpSet(action.allowed)]
    )


def swap_seats(context: Context, action: a.SwapSeats) -> list[e.Entry]:
    roster = _roster_to_arrange(context)
    first, second = action.seats
    checked_seat(first, len(roster.seats))
    checked_seat(second, len(roster.seats))
    return [reseated(roster, {first: roster.seats[second], second: roster.seats[first]})]


def set_bot(context: Context, action: a.SetBot) -> list[e.Entry]:
    roster = _roster_to_arrange(context)
    checked_seat(action.seat, len(roster.seats))
    if roster.holder(action.seat):
        raise Conflict("seat_taken")
    return [reseated(roster, {action.seat: _bot_seat(context.table.settings.game, action.level)})]


def started_from(record: Record) -> e.Started:
    rounds = ((" ".join(deck), " ".join(moves)) for deck, moves in record.rounds)
    return e.Started(record.dealer, (*rounds,))


def first_deal(settings: Settings, random: Random) -> e.Started:
    return started_from(seeded_opening(settings.game, settings.rules, new_seed(random)).record())


def _roster_to_arrange(context: Context) -> Roster:
    context.require_host()
    context.require_status("lobby")
    return context.roster


def _bot_seat(game: AnyGame, level: str | None) -> e.Seat:
    """Only a level that the game has: a name from the network must never be imported."""
    if level is not None:
        strategy_of(game, level)
    return e.Seat(bot=level)
