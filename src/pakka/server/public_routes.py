"""The public HTTP contract."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from pakka.server.bodies import Guest, MoveRequest, NewTable
from pakka.server.caller import WithCaller, state_of
from pakka.server.json_route import JsonRoute
from pakka.service import history, playing
from pakka.service.wire import public as wire

router = APIRouter(tags=["tables"], route_class=JsonRoute)


@router.post("/api/tables/{id}/moves")
async def move(id: str, body: MoveRequest, caller: WithCaller) -> wire.Committed:
    """Play a move. The reply comes once it is committed, and sending it again is harmless."""
    return await playing.move(caller.service, id, caller.identified(), body.ply, body.move)


@router.head("/healthz", include_in_schema=False)  # as many uptime monitors ask
@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """200 when a move could be saved."""
    # No token is looked at, since a monitor may send one of its own.
    await state_of(request).service.store.append([])
    return {"status": "ok"}


@router.get("/api/tables")
async def own_tables(caller: WithCaller) -> list[wire.TableSummary]:
    """The tables where the token has a seat, the latest first."""
    await caller.service.budget.admit()
    return await history.own_tables(caller.service, caller.identified())


@router.post("/api/tables")
async def create(body: NewTable, caller: WithCaller) -> wire.Created:
    """Open a lobby, with its host at seat 0. A token is issued if none was sent."""
    caller.may_open_table(body.password)
    return await playing.open_table(
        caller.service,
        caller.token,
        name=body.name,
        game=body.game,
        rules=body.rules,
        bots=body.bots,
        pace=body.pace,
    )


@router.post("/api/tables/{id}/join")
async def join(id: str, body: Guest, caller: WithCaller) -> wire.Seated:
    """Take an empty seat in a lobby, or learn the seat that the token already has."""
    return await playing.join(caller.service, id, caller.token, body.name)


@router.post("/api/tables/{id}/start")
async def start(id: str, caller: WithCaller) -> wire.TableState:
    """The host deals the first round. Bots fill the empty seats."""
    return await playing.start(caller.service, id, caller.identified())


@router.get("/api/tables/{id}")
async def state(
    id: str,
    caller: WithCaller,
    after: Annotated[
        int | None, Query(ge=-1, description="Wait for a later `ply`; -1 waits for the first deal.")
    ] = None,
) -> wire.TableState:
    """The table as the token's seat sees it, or else as a spectator does.

    With `after`, the reply waits up to 25 seconds for a change, and holds the events since.
    """
    if after is None:
        return await playing.state(caller.service, id, caller.person)
    return await playing.state_after(caller.service, id, caller.person, after)


@router.get("/api/tables/{id}/record")
async def record(id: str, caller: WithCaller) -> Response:
    """The record of the finished rounds."""
    await caller.service.budget.admit()
    return Response(await playing.record(caller.service, id), media_type="application/json")
