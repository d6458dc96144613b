"""The two ways in which a move arrives, answered in plain ASGI: a socket, and a POST.

FastAPI's routing and dependencies would take a third of a move's time. Only a well-formed move is
answered here. Any other goes on to its route, which describes it and words its errors.
"""

import re
from contextlib import suppress
from typing import Final

from msgspec.json import encode
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from pakka.errors import PakkaError
from pakka.web.caller import Site, bearer_token
from pakka.web.problems import refusal
from pakka.web.table_socket import converse
from pakka.web.wire.public import Committed, MoveRequest

MOVES: Final = re.compile("/api/tables/([^/]+)/moves")
SOCKET: Final = re.compile("/api/ui/tables/([^/]+)/socket")


class HotPath:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (found := SOCKET.fullmatch(scope["path"])):
            with suppress(OSError):  # ASGI's word for a client that has gone
                await converse(self._site, scope, receive, send, found[1])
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


def _move(scope: Scope) -> MoveRequest | None:
    try:
        return MoveRequest.model_validate_json(scope.get("pakka.body", b""))
    except ValidationError:
        return None
