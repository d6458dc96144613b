"""The two requests that every move costs, answered in plain ASGI: the move, and the sockets.

FastAPI's routing and dependencies would take a third of a move's time. Only a well-formed move is
answered here. Any other goes on to its route, which describes it and words its errors.
"""

import asyncio
import re
from contextlib import suppress
from typing import Final

from msgspec.json import encode
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from pakka.errors import PakkaError
from pakka.web.caller import Caller, Site, bearer_token
from pakka.web.following import following
from pakka.web.problems import problem, refusal
from pakka.web.reader import HEARTBEAT, Reader
from pakka.web.wire.public import Committed, MoveRequest
from pakka.web.wire.ui import Farewell, Hello

MOVES: Final = re.compile("/api/tables/([^/]+)/moves")
SOCKET: Final = re.compile("/api/ui/tables/([^/]+)/socket")
HELLO_WAIT: Final = 10.0  # seconds


class HotPath:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (found := SOCKET.fullmatch(scope["path"])):
            with suppress(OSError):  # ASGI's word for a client that has gone
                await self._socket(scope, receive, send, found[1])
        elif (found := MOVES.fullmatch(scope.get("path", ""))) and (body := _move(scope)):
            await self._play(scope, receive, send, found[1], body)
        else:
            await self._app(scope, receive, send)

    async def _play(
        self, scope: Scope, receive: Receive, send: Send, table_id: str, body: MoveRequest
    ) -> None:
        try:
            caller = self._site.caller(scope, bearer_token(scope))
            await caller.hall.move(table_id, caller.identified(), body.ply, body.move)
        except PakkaError as error:
            return await refusal(error)(scope, receive, send)
        reply = encode(Committed(body.ply + 1))
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(reply))]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        return await send({"type": "http.response.body", "body": reply})

    async def _socket(self, scope: Scope, receive: Receive, send: Send, table_id: str) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        try:
            with self._site.limiter.connection(self._site.caller(scope, None).address):
                hello = await _hello(receive)
                await _stream(receive, send, self._site.caller(scope, hello.token), table_id, hello)
        except PakkaError as error:
            await send(
                {"type": "websocket.send", "text": encode(Farewell(problem(error))).decode()}
            )
            await send({"type": "websocket.close"})


def _move(scope: Scope) -> MoveRequest | None:
    try:
        return MoveRequest.model_validate_json(scope.get("pakka.body", b""))
    except ValidationError:
        return None


async def _hello(receive: Receive) -> Hello:
    try:
        message = await asyncio.wait_for(receive(), HELLO_WAIT)
        if message["type"] == "websocket.disconnect":
            raise ConnectionResetError
        return Hello.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError):
        raise PakkaError("bad_hello") from None


async def _stream(
    receive: Receive, send: Send, caller: Caller, table_id: str, hello: Hello
) -> None:
    async with following(caller, table_id) as follower:
        reader = Reader(caller, follower.live, hello.ply, hello.stamp)
        # The client has nothing more to say, so whatever it sends next is its goodbye.
        goodbye = asyncio.ensure_future(receive())
        goodbye.add_done_callback(lambda _: follower.leave())
        try:
            await follower.until(lambda: True, HEARTBEAT)
            while not follower.left:
                await send({"type": "websocket.send", "text": reader.update().decode()})
                await follower.until(reader.has_news, HEARTBEAT)
        finally:
            goodbye.cancel()
