"""Opening and joining a table, moving at it, and reading it."""

from collections.abc import Mapping
from contextlib import aclosing, suppress
from dataclasses import asdict
from typing import Annotated, Final

from msgspec import Meta

from pakka.engine.events import Event
from pakka.engine.options import Options
from pakka.engine.record import write
from pakka.engine.registry import find_game
from pakka.service.errors import Conflict, Damaged, NotFound
from pakka.service.identity import typed_code
from pakka.service.limits import CODE_LIFE, one_line
from pakka.service.live.follower import following
from pakka.service.live.live_table import LiveTable
from pakka.service.live.presence import AFTER_REQUEST
from pakka.service.live.stored_log import read_log
from pakka.service.live.table_service import TableService
from pakka.service.pace import Pace
from pakka.service.tables import lobby, turns
from pakka.service.tables.context import Context
from pakka.service.tables.entries import Moved, decode
from pakka.service.tables.export import table_record
from pakka.service.tables.play import Play
from pakka.service.tables.settings import Settings
from pakka.service.tables.summary import StoredSeat, stored_seats
from pakka.service.tables.table import Table
from pakka.service.wire import public as wire

LONG_WAIT: Final = 25.0  # seconds; under the idle limits of common proxies


async def open_table(
    service: TableService,
    token: str | None,
    *,
    name: str,
    game: str,
    rules: Options,
    bots: Mapping[int, str],
    pace: Pace,
) -> wire.Created:
    """A lobby, with its host at seat 0."""
    token, person = service.tokens.own_or_new(token)
    found = find_game(game)
    settings = Settings(found, found.rules(rules), pace)
    table = await service.open(lobby.opening(settings, bots, person, name, 0, service.random))
    service.mark_present(table, person)
    return wire.Created(table.id, 0, token)


async def play_alone(
    service: TableService,
    token: str,
    *,
    name: str,
    game: str,
    rules: Options,
    pace: Pace,
    level: str,
    partner: str,
) -> wire.Created:
    """Against bots of `level`, and with any partner of the level `partner`.

    It is opened and dealt in one commit, so that a failure leaves no lobby.
    """
    person, found = service.tokens.person(token), find_game(game)
    settings = Settings(found, found.rules(rules), pace)
    bots = {
        seat: partner if 0 in side else level
        for side in found.sides(settings.rules)
        for seat in side
        if seat != 0
    }
    opening = lobby.opening(settings, bots, person, name, 0, service.random)
    table = await service.open([*opening, lobby.first_deal(settings, service.random)])
    service.mark_present(table, person)
    return wire.Created(table.id, 0, token)


async def play_on_one_device(
    service: TableService,
    token: str,
    *,
    names: dict[int, str],
    game: str,
    rules: Options,
    pace: Pace,
    level: str,
    allows_help: bool,
) -> wire.Created:
    person, found = service.tokens.person(token), find_game(game)
    settings = Settings(found, found.rules(rules), pace, allows_help=allows_help)
    table = await service.open(
        lobby.one_device_opening(settings, names, level, person, service.random)
    )
    service.mark_present(table, person)
    return wire.Created(table.id, min(names), token)


async def join(service: TableService, table_id: str, token: str | None, name: str) -> wire.Seated:
    (token, person), name = service.tokens.own_or_new(token), one_line(name)
    joined = await service.commit(table_id, person, lambda context: lobby.join(context, name))
    return wire.Seated(joined.require_seat(), token)


async def start(service: TableService, table_id: str, person: str) -> wire.TableState:
    return _state(await service.commit(table_id, person, lobby.start))


async def move(
    service: TableService, table_id: str, person: str, ply: Annotated[int, Meta(ge=0)], move: str
) -> wire.Committed:
    """Sending a move again is no error, since its first reply may have been lost."""
    try:
        await service.commit(table_id, person, lambda context: turns.move(context, ply, move))
    except Conflict:
        now = await service.current_context(table_id, person)
        stored = ply < now.table.play.ply and await service.store.entry_at(table_id, ply + 1)
        made = decode(stored) if stored else None
        if (
            not isinstance(made, Moved)
            or made.move != move
            or made.seat not in now.roster.seats_of(now.person)
        ):
            raise
    return wire.Committed(ply + 1)


async def state(service: TableService, table_id: str, person: str | None) -> wire.TableState:
    """The table as the person's seat sees it, or else as a spectator does."""
    context = await service.current_context(table_id, person)
    service.mark_present(context.table, context.person)
    return _state(context)


async def state_after(
    service: TableService, table_id: str, person: str | None, ply: int
) -> wire.TableState:
    """As `state`, once the table has changed after `ply`, and with the events since then."""
    async with following(service, table_id, person, AFTER_REQUEST) as follower:
        live, first = follower.live, follower.live.table
        await follower.until(lambda: _has_changed(first, live.table, ply), LONG_WAIT)
        return _state(follower.context(), await _events_since(service, live, ply))


async def record(service: TableService, table_id: str, names: tuple[str, ...] = ()) -> str:
    """The record of the finished rounds."""
    table = await service.current_table(table_id)
    return await service.budget.run(lambda: write(table_record(table, shown=names)))


async def find_by_code(service: TableService, code: str, person: str | None = None) -> str:
    """The table's id. Rematches share a code, which leads to the latest of them.

    A removed guest may remember the code, so at a closed table it works for members alone.
    """
    table_id = await service.store.find_code(typed_code(code), service.clock.time() - CODE_LIFE)
    if table_id is None:
        raise NotFound("no_code")
    with suppress(Damaged):  # its page says what can still be done
        (await service.current_context(table_id, person)).require_welcome()
    return table_id


def occupants(seats: list[StoredSeat]) -> list[wire.Occupant]:
    return [wire.Occupant(seat.name, seat.bot) for seat in seats]


def _has_changed(first: Table, table: Table, ply: int) -> bool:
    was, now = first.play, table.play
    if (was.status, was.pause) != (now.status, now.pause) or now.status == "over":
        return True
    return first.roster.seats != table.roster.seats or (table.is_playing and now.ply > ply)


async def _events_since(service: TableService, live: LiveTable, ply: int) -> list[Event]:
    """Up to the table as it stands at the call. What memory no longer has comes from the log."""
    table, steps = live.table, live.since(min(ply, live.ply))
    if steps is not None:
        return [event for step in steps for event in step.events]
    await service.budget.admit()
    events: list[Event] = []
    async with aclosing(read_log(service.store, service.budget, table.id, None)) as replay:
        async for each in replay:
            if isinstance(each.play, Play) and each.play.ply > ply:
                events += each.play.events()
                ply = each.play.ply
            if each.seq == table.seq:
                break
    return events


def _state(context: Context, events: list[Event] | None = None) -> wire.TableState:
    table, seat = context.table, context.seat
    return wire.TableState(
        table=table.id,
        game=table.settings.game.name,
        rules=asdict(table.settings.rules),
        status=table.play.status,
        seats=occupants(stored_seats(table.roster)),
        seat=seat,
        ply=table.play.ply,
        paused=table.play.pause is not None,
        view=table.play.view(seat) if isinstance(table.play, Play) else None,
        events=events,
    )
