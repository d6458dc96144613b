"""The browser at a table: its actions, and its news by poll. The socket is in `table_socket`."""

from fastapi import APIRouter, Response

from pakka.tables import controls
from pakka.tables.actions import Action, React, Rematch, Say
from pakka.web.caller import Calling
from pakka.web.following import following
from pakka.web.reader import HEARTBEAT, Reader
from pakka.web.wire.ui import Update

router = APIRouter()


@router.post("/tables/{id}/actions", status_code=204)
async def act(id: str, action: Action, caller: Calling) -> None:
    person = caller.identified()
    rate = caller.limiter.chat if isinstance(action, Say | React) else caller.limiter.actions
    rate.take(person)
    if isinstance(action, Rematch):
        caller.limiter.tables.take(caller.address)
    await caller.hall.ask(id, person, lambda asking: controls.decide(asking, action))


@router.get("/tables/{id}/updates", response_model=Update)
async def poll(id: str, caller: Calling, ply: int | None = None, stamp: str = "") -> Response:
    """N3: the way to follow a table where sockets are blocked."""
    with caller.limiter.connection(caller.address):
        async with following(caller, id) as follower:
            reader = Reader(caller, follower.live, ply, stamp)
            await follower.until(reader.has_news, HEARTBEAT)
            return Response(reader.update(), media_type="application/json")
