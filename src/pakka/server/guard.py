"""What every request passes first: its Host, its Origin, its rate and its size."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import lru_cache, partial
from ipaddress import IPv4Address, ip_address, ip_network
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pakka.engine.errors import PakkaError
from pakka.server.addresses import as_sent
from pakka.server.budget import SharedBudget
from pakka.server.limiter import Limiter
from pakka.server.problems import HeadTooLarge, TooLarge, TooSlow, refusal
from pakka.server.settings import Settings
from pakka.server.site import POLICY
from pakka.service.errors import Forbidden
from pakka.service.limits import BODY_KILOBYTES
from pakka.service.operations import Operation, operations_of

PREFIX: Final = "/api/ui/"  # of the routes for our own client
OPERATIONS: Final = operations_of("server")

# Sizes are in bytes.
HEAD: Final = 32 * 1024  # the address and the headers, with the cookies of a shared domain
BODY: Final = BODY_KILOBYTES * 1024
QUICK_BODY: Final = 1024  # checking a larger one is work that can wait
REPLY_PIECE: Final = 64 * 1024
UPLOAD_SECONDS: Final = 30.0

HEADERS: Final = [
    (b"content-security-policy", f"{POLICY}; frame-ancestors 'none'".encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
API_HEADERS: Final = [*HEADERS, (b"cache-control", b"no-store")]


class Guard:
    def __init__(
        self, app: ASGIApp, settings: Settings, limiter: Limiter, budget: SharedBudget
    ) -> None:
        self._app, self._limiter, self._budget = app, limiter, budget
        public = urlsplit(settings.public_url or "")
        self._hosts = set(
            map(as_sent, {*settings.hosts, "localhost", public.hostname or "localhost"})
        )
        name, colon, port = public.netloc.partition(":")
        self._public_origin = f"{as_sent(name)}{colon}{port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        with self._budget.serving(address_of(scope)):
            serve = self._serve_socket if scope["type"] == "websocket" else self._serve_request
            return await serve(scope, receive, send)

    async def _serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._check(scope)
        except PakkaError:
            return await send({"type": "websocket.close"})
        return await self._app(scope, receive, send)

    async def _serve_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        send = partial(
            self._send, send, API_HEADERS if scope["path"].startswith("/api/") else HEADERS
        )
        try:
            self._check(scope)
            with self._limiter.connections.one_more(address_of(scope)):
                await self._pass_on(scope, receive, send)
        except PakkaError as error:
            await refusal(error)(scope, receive, send)

    async def _pass_on(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        operation = OPERATIONS.get(path.removeprefix(PREFIX))
        if (body := await self._body(scope, receive, operation)) is None:
            return
        # A body is read as JSON whatever its label, since `curl -d` calls it a form.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async with _until_gone(receive) if _ends_with_client(scope, operation) else nullcontext():
            await (
                self._budget.wait_for_slice() if len(body) > QUICK_BODY else self._budget.throttle()
            )
            await self._app(scope, receive_again, send)

    async def _body(
        self, scope: Scope, receive: Receive, operation: Operation | None
    ) -> bytes | None:
        """None if the client went away. It stops as soon as the body is too large or too slow."""
        limit = operation.kilobytes * 1024 if operation else BODY
        too_large = partial(TooLarge, "body_too_large", kilobytes=limit // 1024)
        if int(Headers(scope=scope).get("content-length", 0)) > limit:
            raise too_large()
        if operation and operation.cost == "study":
            self._limiter.studies.take(address_of(scope))
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(UPLOAD_SECONDS):
                if operation and operation.is_heavy:
                    await self._budget.admit()
                while more:
                    if (message := await receive())["type"] == "http.disconnect":
                        return None
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
                    if len(body) > limit:
                        raise too_large()
        except TimeoutError:
            raise TooSlow("upload_too_slow", seconds=round(UPLOAD_SECONDS)) from None
        return bytes(body)

    async def _send(self, send: Send, added: list[tuple[bytes, bytes]], message: Message) -> None:
        """A long reply goes in pieces, so that its request counts until its client has read it."""
        if message["type"] == "http.response.start":
            return await send({**message, "headers": [*message["headers"], *added]})
        body = message.get("body", b"")
        last = max(len(body) - 1, 0) // REPLY_PIECE * REPLY_PIECE
        for start in range(0, last, REPLY_PIECE):
            await send({**message, "body": body[start : start + REPLY_PIECE], "more_body": True})
        await send({**message, "body": body[last:]})
        if message.get("more_body"):  # a piece of a file
            await self._budget.throttle()
        return None

    def _check(self, scope: Scope) -> None:
        sizes = (len(name) + len(value) for name, value in scope["headers"])
        if len(scope["raw_path"]) + len(scope["query_string"]) + sum(sizes) > HEAD:
            raise HeadTooLarge("head_too_large", kilobytes=HEAD // 1024)
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1").lower()
        # A name that we do not know may be another site's, pointed at this machine.
        name = _named_host(host)
        if name is not None and name not in self._hosts:
            raise Forbidden("unknown_host", host=name[:80])
        if origin := headers.get(b"origin"):
            place = origin.decode("latin-1").lower().partition("://")[2]
            if not place or place not in (host, self._public_origin):
                raise Forbidden("foreign_origin")
        self._limiter.requests.take(address_of(scope))


def _ends_with_client(scope: Scope, operation: Operation | None) -> bool:
    """A wait, a study or a new table is of no use once its client has gone, but a move still is."""
    if operation is None:
        return bool(scope["method"] == "GET" and scope["path"].startswith("/api/"))
    return operation.is_heavy or operation.cost in ("wait", "table")


def address_of(scope: Scope) -> str:
    """The client, for the limits."""
    return client_network(scope["client"][0] if scope.get("client") else "unknown")


@lru_cache(maxsize=1024)
def client_network(text: str) -> str:
    """An IPv6 client has a whole /64 to choose its addresses from."""
    try:
        address = ip_address(text)
    except ValueError:
        return text
    if isinstance(address, IPv4Address):
        return text
    return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))


@lru_cache(maxsize=64)
def _named_host(header: str) -> str | None:
    """The name in a Host header, or None if it holds an address."""
    name = header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]
    try:
        ip_address(name)
    except ValueError:
        return name.removesuffix(".")
    return None


@asynccontextmanager
async def _until_gone(receive: Receive) -> AsyncIterator[None]:
    """Cancels what is inside when the client goes away. The request's body must have been read."""

    async def watch(limit: asyncio.Timeout) -> None:
        await receive()
        limit.reschedule(0)

    with suppress(TimeoutError):
        async with asyncio.timeout(None) as limit:
            watcher = asyncio.create_task(watch(limit))
            try:
                yield
            finally:
                watcher.cancel()
