"""A browser's socket: updates go out as the table changes, and moves come in."""

import asyncio
from contextlib import aclosing, suppress
from typing import Final, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocketState

from pakka.engine.errors import PakkaError
from pakka.server.bodies import Answer, Closing, Hello, MoveRequest
from pakka.server.caller import Caller, caller_of, state_of
from pakka.server.guard import address_of
from pakka.service import playing, updates
from pakka.service.errors import problem
from pakka.service.wire import to_json

HELLO_WAIT: Final = 10.0  # seconds

Expected = TypeVar("Expected", bound=BaseModel)


async def table_socket(socket: WebSocket, id: str) -> None:
    with suppress(WebSocketDisconnect):
        try:
            with state_of(socket).limiter.connections.one_more(address_of(socket.scope)):
                await state_of(socket).service.budget.throttle()
                await socket.accept()  # only now, since an open socket can cause work at any time
                hello = await _hello(socket)
                await _exchange_messages(socket, caller_of(socket, hello.token), id, hello)
        except PakkaError as error:
            if socket.application_state is WebSocketState.CONNECTING:
                await socket.accept()  # a browser cannot read why a socket was not opened
            await _send(socket, Closing(problem(error)))
            with suppress(RuntimeError):  # it is closed already
                await socket.close()


async def _hello(socket: WebSocket) -> Hello:
    try:
        return await asyncio.wait_for(_receive(socket, Hello), HELLO_WAIT)
    except TimeoutError:
        raise PakkaError("bad_message") from None


async def _exchange_messages(
    socket: WebSocket, caller: Caller, table_id: str, hello: Hello
) -> None:
    """Send and receive side by side, until either side raises."""
    try:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_send_updates(socket, caller, table_id, hello))
            tasks.create_task(_take_moves(socket, caller, table_id))
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def _send_updates(socket: WebSocket, caller: Caller, table_id: str, hello: Hello) -> None:
    stream = updates.stream(
        caller.service, table_id, caller.person, hello.ply, hello.stamp, hello.looking
    )
    async with aclosing(stream):
        async for update in stream:
            await _send(socket, update)


async def _take_moves(socket: WebSocket, caller: Caller, table_id: str) -> None:
    """One at a time, until the client leaves or breaks a rule of the socket."""
    while True:
        body = await _receive(socket, MoveRequest)
        caller.limiter.requests.take(caller.address)
        await caller.service.budget.throttle()
        person, refusal = caller.identified(), None
        try:
            await playing.move(caller.service, table_id, person, body.ply, body.move)
        except PakkaError as error:
            refusal = problem(error)
        await _send(socket, Answer(refusal))


async def _receive(socket: WebSocket, expected: type[Expected]) -> Expected:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return expected.model_validate_json(message.get("text") or "")
    except ValidationError:
        raise PakkaError("bad_message") from None


async def _send(socket: WebSocket, message: object) -> None:
    """A closed socket is left for `_receive` to notice, after the moves that it has yet to read."""
    with suppress(WebSocketDisconnect, RuntimeError):  # either means that it is closed
        await socket.send_text(to_json(message).decode())
