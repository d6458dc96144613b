"""A browser's socket: updates go out as the table changes, and moves come in."""

import asyncio
from typing import Final, TypeVar

from msgspec.json import encode
from pydantic import ValidationError
from starlette.types import Message, Receive, Scope, Send

from pakka.errors import PakkaError
from pakka.tables.actions import Request
from pakka.web.caller import Caller, Site
from pakka.web.following import following
from pakka.web.outlet import Outlet
from pakka.web.problems import problem
from pakka.web.reader import HEARTBEAT, Reader
from pakka.web.socket_protocol import outlet_of
from pakka.web.wire.public import MoveRequest
from pakka.web.wire.ui import Answer, Farewell, Hello

HELLO_WAIT: Final = 10.0  # seconds
COMMITTED: Final = encode(Answer(refusal=None))

Expected = TypeVar("Expected", bound=Request)


async def converse(site: Site, scope: Scope, receive: Receive, send: Send, table_id: str) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    try:
        with site.limiter.connection(site.caller(scope, None).address):
            hello = await _hello(receive)
            caller = site.caller(scope, hello.token)
            await _stream(receive, outlet_of(scope), caller, table_id, hello)
    except PakkaError as error:
        await send({"type": "websocket.send", "text": encode(Farewell(problem(error))).decode()})
        await send({"type": "websocket.close"})


async def _hello(receive: Receive) -> Hello:
    try:
        return _read(await asyncio.wait_for(receive(), HELLO_WAIT), Hello)
    except TimeoutError:
        raise PakkaError("bad_message") from None


async def _stream(
    receive: Receive, outlet: Outlet, caller: Caller, table_id: str, hello: Hello
) -> None:
    async with following(caller, table_id) as follower:
        reader = Reader(caller, follower.live, hello.ply, hello.stamp)

        def pass_on_move() -> bool:
            if outlet.full or (update := reader.one_move()) is None:
                return False
            outlet.send(update)
            return True

        playing = asyncio.create_task(_play(receive, outlet, caller, table_id))
        playing.add_done_callback(lambda _: follower.leave())
        try:
            await follower.until(lambda: True, HEARTBEAT)
            while not follower.left:
                outlet.send(reader.update())
                await outlet.room()
                await follower.until(reader.has_news, HEARTBEAT, pass_on_move)
        finally:
            try:
                if not playing.cancel():
                    playing.result()
            finally:
                del playing  # its error holds this frame, and that cycle would hold the table


async def _play(receive: Receive, outlet: Outlet, caller: Caller, table_id: str) -> None:
    """Take moves, one at a time, until the client leaves or breaks a rule of the socket."""
    while True:
        request = _read(await receive(), MoveRequest)
        caller.limiter.requests.take(caller.address)
        person, answer = caller.identified(), COMMITTED
        try:
            await caller.hall.move(table_id, person, request.ply, request.move)
        except PakkaError as error:
            answer = encode(Answer(problem(error)))
        outlet.send_soon(answer)
        await outlet.room()


def _read(message: Message, expected: type[Expected]) -> Expected:
    if message["type"] == "websocket.disconnect":
        raise ConnectionResetError
    try:
        return expected.model_validate_json(message.get("text") or "")
    except ValidationError:
        raise PakkaError("bad_message") from None
