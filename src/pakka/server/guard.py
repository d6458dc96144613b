"""What every request passes first: its Host, its Origin, its rate and its size."""

from functools import lru_cache
from ipaddress import IPv4Address, ip_address, ip_network
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pakka.engine.errors import PakkaError
from pakka.server.limiter import Limiter
from pakka.server.problems import TooLarge, refusal
from pakka.server.settings import Settings
from pakka.server.site import POLICY
from pakka.service.errors import Forbidden

BODY: Final = 16 * 1024  # bytes
RECORD_BODY: Final = 1024 * 1024  # on the routes that take a record or a score pad
RECORD_ROUTES: Final = ("/api/ui/records/", "/api/ui/pad")

HEADERS: Final = [
    (b"content-security-policy", f"{POLICY}; frame-ancestors 'none'".encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
API_HEADERS: Final = [*HEADERS, (b"cache-control", b"no-store")]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, limiter: Limiter) -> None:
        self._app = app
        self._limiter = limiter
        public = urlsplit(settings.public_url or "")
        self._hosts = settings.hosts | {"localhost", public.hostname or "localhost"}
        self._public_origin = public.netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        added = API_HEADERS if scope["path"].startswith("/api/") else HEADERS

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        try:
            self._check(scope)
            if scope.get("method") == "POST":
                receive = await _within_size(scope, receive)
                # A body is read as JSON whatever its label, since `curl -d` calls it a form.
                MutableHeaders(scope=scope)["content-type"] = "application/json"
        except PakkaError as error:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refusal(error)(scope, receive, send_guarded)
        return await self._app(scope, receive, send_guarded if scope["type"] == "http" else send)

    def _check(self, scope: Scope) -> None:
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


def address_of(scope: Scope) -> str:
    """The client, for the limits."""
    return _subscriber(scope["client"][0] if scope.get("client") else "unknown")


@lru_cache(maxsize=1024)
def _subscriber(text: str) -> str:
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


async def _within_size(scope: Scope, receive: Receive) -> Receive:
    """Read the body, stopping as soon as it is too large. Gives a `receive` that has it."""
    limit = RECORD_BODY if scope["path"].startswith(RECORD_ROUTES) else BODY
    body, more = bytearray(), True
    while more:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > limit:
            raise TooLarge("body_too_large", kilobytes=limit // 1024)
    unread = [{**message, "body": bytes(body)}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
