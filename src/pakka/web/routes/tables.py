"""The public HTTP contract."""

from dataclasses import asdict
from typing import Annotated, Final

from fastapi import APIRouter, Query, Request, Response

from pakka.games import find_game
from pakka.games.game import Event
from pakka.record import write
from pakka.tables import lobby
from pakka.tables.export import table_record
from pakka.tables.presence import AFTER_REQUEST
from pakka.tables.store.logs import Listed
from pakka.tables.summary import Sitter, sitters
from pakka.tables.table import Table
from pakka.web.caller import Calling, site_of
from pakka.web.following import following
from pakka.web.wire import public as wire

LONG_WAIT: Final = 25.0  # seconds; under the idle limits of common proxies

router = APIRouter(tags=["tables"])


@router.post("/api/tables/{id}/moves")
async def move(id: str, body: wire.MoveRequest, caller: Calling) -> wire.Committed:
    """Play a move. The reply comes once it is committed, and sending it again is harmless."""
    await caller.hall.move(id, caller.identified(), body.ply, body.move)
    return wire.Committed(body.ply + 1)


@router.head("/healthz", include_in_schema=False)  # as many uptime monitors ask
@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 when the database answers."""
    hall = site_of(request).hall  # no token is looked at: a monitor may send one of its own
    await hall.access.read(hall.store.secret)
    return {"status": "ok"}


@router.get("/api/tables")
async def own_tables(caller: Calling) -> list[wire.TableSummary]:
    """The tables where the token has a seat, the latest first."""
    person = caller.identified()
    listed = await caller.hall.access.read(caller.hall.store.tables_of, person)
    return [
        _summary(each, seat)
        for each in listed
        for seat, sitter in enumerate(each.summary.seats)
        if sitter.person == person
    ]


@router.post("/api/tables")
async def create(body: wire.NewTable, caller: Calling) -> wire.Created:
    """Open a lobby, with its host at seat 0. A token is issued if none was sent."""
    token, person = caller.welcomed()
    game = find_game(body.game)
    entries = lobby.opening(game, game.rules(body.rules), body.pace, body.bots, person, body.name)
    caller.may_open_table(body.password)
    table = await caller.hall.open(entries)
    caller.hall.greet(table, person)
    return wire.Created(table.id, 0, token)


@router.post("/api/tables/{id}/join")
async def join(id: str, body: wire.Guest, caller: Calling) -> wire.Seated:
    """Take an empty seat in a lobby, or learn the seat that the token already has."""
    token, person = caller.welcomed()
    table = await caller.hall.ask(id, person, lambda asking: lobby.join(asking, body.name))
    seat = table.seat_of(person)
    assert seat is not None
    return wire.Seated(seat, token)


@router.post("/api/tables/{id}/start")
async def start(id: str, caller: Calling) -> wire.TableState:
    """The host deals the first round. Bots fill the empty seats."""
    return _state(await caller.hall.ask(id, caller.identified(), lobby.start), caller.person)


@router.get("/api/tables/{id}")
async def state(
    id: str,
    caller: Calling,
    after: Annotated[
        int | None,
        Query(ge=-1, description="Wait for a later `ply`; -1 waits for the first deal."),
    ] = None,
) -> wire.TableState:
    """The table as the token's seat sees it, or else as a spectator does.

    With `after`, the reply waits up to 25 seconds for a change, and holds the events since.
    """
    if after is None:
        table = (await caller.hall.cache.get(id, fresh=True)).table
        caller.hall.greet(table, caller.person)
        return _state(table, caller.person)
    with caller.limiter.connection(caller.address):
        async with following(caller, id, AFTER_REQUEST) as follower:
            live, first = follower.live, follower.live.table
            await follower.until(lambda: _has_changed(first, live.table, after), LONG_WAIT)
            table, events = await caller.hall.events_since(live, after)
    return _state(table, caller.person, events)


@router.get("/api/tables/{id}/record")
async def record(id: str, caller: Calling) -> Response:
    """The record of the finished rounds."""
    table = (await caller.hall.cache.get(id, fresh=True)).table
    return Response(write(table_record(table)), media_type="application/json")


def _has_changed(first: Table, table: Table, after: int) -> bool:
    moved = table.position is not None and table.ply > after
    same = (first.status, first.seats, first.pause) == (table.status, table.seats, table.pause)
    return moved or not same or table.status == "over"


def _state(table: Table, person: str | None, events: list[Event] | None = None) -> wire.TableState:
    seat = table.seat_of(person)
    return wire.TableState(
        table=table.id,
        game=table.game.name,
        rules=asdict(table.rules),
        status=table.status,
        seats=_occupants(sitters(table)),
        seat=seat,
        ply=table.ply,
        paused=table.pause is not None,
        view=table.view(seat),
        events=events,
    )


def _summary(listed: Listed, seat: int) -> wire.TableSummary:
    summary = listed.summary
    return wire.TableSummary(
        table=listed.id,
        game=summary.game,
        rules=summary.rules,
        status=summary.status,
        seats=_occupants(summary.seats),
        seat=seat,
        ply=listed.ply,
        turn=listed.turn,
        round=summary.round,
        scores=summary.scores,
        winners=summary.winners,
        assisted=summary.assisted,
        updated=listed.updated,
    )


def _occupants(seats: list[Sitter]) -> list[wire.Occupant]:
    return [wire.Occupant(seat.name, seat.bot) for seat in seats]
