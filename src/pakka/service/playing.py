"""Opening and joining a table, moving and acting at it, and reading it."""

import time
from collections.abc import Mapping
from contextlib import aclosing
from dataclasses import asdict
from typing import Final

from pakka.engine.events import Event
from pakka.engine.options import Options
from pakka.engine.record import write
from pakka.engine.registry import find_game
from pakka.service.errors import Conflict, NotFound
from pakka.service.identity import typed_code
from pakka.service.limits import CODE_LIFE, one_line
from pakka.service.live.follower import following
from pakka.service.live.live_table import LiveTable
from pakka.service.live.presence import AFTER_REQUEST
from pakka.service.live.stored_log import read_log
from pakka.service.live.table_service import TableService
from pakka.service.pace import Pace
from pakka.service.tables import controls, lobby, turns
from pakka.service.tables.actions import Action
from pakka.service.tables.context import Context
from pakka.service.tables.entries import Moved, decode
from pakka.service.tables.export import table_record
from pakka.service.tables.summary import StoredSeat, stored_seats
from pakka.service.tables.table import Table
from pakka.service.wire import public as wire
from pakka.service.wire.setup import AloneRequest, Found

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
    table = await service.open(lobby.opening(found, found.rules(rules), pace, bots, person, name))
    service.mark_present(table, person)
    return wire.Created(table.id, 0, token)


async def play_alone(service: TableService, token: str | None, body: AloneRequest) -> wire.Created:
    """A match against bots, opened and dealt in one commit, so that a failure leaves no lobby."""
    token, person = service.tokens.own_or_new(token)
    game = find_game(body.game)
    rules = game.rules(body.rules)
    bots = {
        seat: body.partner if 0 in side else body.level
        for side in game.sides(rules)
        for seat in side
        if seat != 0
    }
    opening = lobby.opening(game, rules, body.pace, bots, person, body.name)
    table = await service.open([*opening, lobby.first_deal(game, rules)])
    service.mark_present(table, person)
    return wire.Created(table.id, 0, token)


async def join(service: TableService, table_id: str, token: str | None, name: str) -> wire.Seated:
    (token, person), name = service.tokens.own_or_new(token), one_line(name)
    joined = await service.commit(table_id, person, lambda context: lobby.join(context, name))
    return wire.Seated(joined.own_seat(), token)


async def start(service: TableService, table_id: str, person: str) -> wire.TableState:
    return _state(await service.commit(table_id, person, lobby.start))


async def move(
    service: TableService, table_id: str, person: str, ply: int, move: str
) -> wire.Committed:
    """Sending a move again is no error, since its first reply may have been lost."""
    try:
        await service.commit(table_id, person, lambda context: turns.move(context, ply, move))
    except Conflict:
        now = await service.current_context(table_id, person)
        stored = await service.store.entry_at(table_id, ply + 1) if ply < now.table.ply else None
        made = decode(stored) if stored else None
        if not isinstance(made, Moved) or (made.seat, made.move) != (now.seat, move):
            raise
    return wire.Committed(ply + 1)


async def act(service: TableService, table_id: str, person: str, action: Action) -> None:
    await service.commit(table_id, person, lambda context: controls.decide(context, action))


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


async def record(service: TableService, table_id: str) -> str:
    """The record of the finished rounds."""
    await service.budget.admit()
    table = await service.current_table(table_id)
    return await service.budget.run(lambda: write(table_record(table)))


async def find_by_code(service: TableService, code: str) -> Found:
    """Rematches share a code, which leads to the latest of them."""
    table_id = await service.store.find_code(typed_code(code), time.time() - CODE_LIFE)
    if table_id is None:
        raise NotFound("no_code")
    return Found(table_id)


def occupants(seats: list[StoredSeat]) -> list[wire.Occupant]:
    return [wire.Occupant(seat.name, seat.bot) for seat in seats]


def _has_changed(first: Table, table: Table, ply: int) -> bool:
    moved = table.position is not None and table.ply > ply
    same = (first.status, first.seats, first.pause) == (table.status, table.seats, table.pause)
    return moved or not same or table.status == "over"


async def _events_since(service: TableService, live: LiveTable, ply: int) -> list[Event]:
    """Up to the table as it stands at the call. What memory no longer has comes from the log."""
    table, steps = live.table, live.since(min(ply, live.ply))
    if steps is not None:
        return [event for step in steps for event in step.events]
    await service.budget.admit()
    events: list[Event] = []
    async with aclosing(read_log(service.store, service.budget, table.id, None)) as replay:
        async for each in replay:
            if each.position is not None and each.ply > ply:
                events += each.events()
                ply = each.ply
            if each.seq == table.seq:
                break
    return events


def _state(context: Context, events: list[Event] | None = None) -> wire.TableState:
    table, seat = context.table, context.seat
    return wire.TableState(
        table=table.id,
        game=table.game.name,
        rules=asdict(table.rules),
        status=table.status,
        seats=occupants(stored_seats(table)),
        seat=seat,
        ply=table.ply,
        paused=table.pause is not None,
        view=table.view(seat),
        events=events,
    )
