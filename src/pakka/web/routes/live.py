"""The browser at a table: its actions, and its news by socket or by poll."""

import asyncio
from contextlib import suppress
from typing import Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from pakka.errors import PakkaError
from pakka.tables import controls
from pakka.tables.actions import Action, React, Rematch, Say
from pakka.web import updates
from pakka.web.caller import Caller, Calling, caller_of
from pakka.web.following import Follower, following
from pakka.web.problems import problem
from pakka.web.wire.ui import Farewell, Hello, Update

HEARTBEAT: Final = (
    4.0  # seconds; a client that hears nothing for longer knows that its link is dead
)
HELLO_WAIT: Final = 10.0

_UPDATE = TypeAdapter(Update)
_FAREWELL = TypeAdapter(Farewell)

router = APIRouter()


@router.post("/tables/{id}/actions", status_code=204)
async def act(id: str, action: Action, caller: Calling) -> None:
    person = caller.identified()
    (caller.limiter.chat if isinstance(action, Say | React) else caller.limiter.actions).take(
        person
    )
    if isinstance(action, Rematch):
        caller.limiter.tables.take(caller.address)
    await caller.hall.ask(id, person, lambda asking: controls.decide(asking, action))


@router.get("/tables/{id}/updates")
async def poll(id: str, caller: Calling, ply: int | None = None, stamp: str = "") -> Update:
    """N3: the way to follow a table where sockets are blocked."""
    with caller.limiter.connection(caller.address):
        async with following(caller, id) as follower:
            return await _next_update(caller, follower, ply, stamp)


@router.websocket("/tables/{id}/socket")
async def socket(id: str, websocket: WebSocket) -> None:
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        try:
            stranger = caller_of(websocket, None)
            with stranger.limiter.connection(stranger.address):
                hello = await _hello(websocket)
                await _stream(websocket, caller_of(websocket, hello.token), id, hello)
        except PakkaError as error:
            await websocket.send_text(_FAREWELL.dump_json(Farewell(problem(error))).decode())
            await websocket.close()


async def _hello(websocket: WebSocket) -> Hello:
    try:
        message = await asyncio.wait_for(websocket.receive(), HELLO_WAIT)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError):
        raise PakkaError("bad_hello") from None


async def _stream(websocket: WebSocket, caller: Caller, table_id: str, hello: Hello) -> None:
    ply, stamp = hello.ply, hello.stamp
    async with following(caller, table_id) as follower:
        # The client has nothing more to say, so whatever it sends next is its goodbye.
        goodbye = asyncio.ensure_future(websocket.receive())
        goodbye.add_done_callback(lambda _: follower.leave())
        try:
            update = await _next_update(caller, follower, ply, stamp, wait=0)
            while not (follower.left or caller.hall.cache.closing):
                await websocket.send_text(_UPDATE.dump_json(update).decode())
                update = await _next_update(caller, follower, update.ply, update.stamp)
        finally:
            goodbye.cancel()


async def _next_update(
    caller: Caller, follower: Follower, ply: int | None, stamp: str, wait: float = HEARTBEAT
) -> Update:
    live, hall = follower.live, caller.hall
    await follower.until(
        lambda: updates.cursor(live.table, hall.present(live), caller.person) != (ply, stamp), wait
    )
    return updates.update(live, hall.present(live), caller.person, ply, stamp)
