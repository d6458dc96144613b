"""Limits on a connection before its request reaches the application. Uvicorn has none of these."""

import asyncio
import socket
from collections import deque
from contextlib import ExitStack, suppress
from ipaddress import ip_address
from typing import Any, Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from pakka.server.guard import HEAD, UPLOAD_SECONDS, client_network
from pakka.server.limiter import OpenLimit
from pakka.server.settings import Settings
from pakka.service.errors import TooMany

GRACE: Final = 2.0  # seconds, in which the guard can say why an upload is refused
PIPELINED: Final = 16  # requests that a client may send ahead of their replies
HEAD_TOO_LARGE: Final = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"content-length: 0\r\nconnection: close\r\n\r\n"
)


class LimitedProtocol(HttpToolsProtocol):
    def __init__(self, settings: Settings, links: OpenLimit, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._proxies, self._links = settings.proxies, links
        self._counted = ExitStack()
        self._cut_off: asyncio.TimerHandle | None = None
        self._framing = 0  # the bytes of this request that are not its body
        self._unanswered: deque[RequestResponseCycle] = deque()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        with suppress(OSError):  # the client may have gone already
            # Only uvloop does this by itself. Without it, each reply waits 40 ms for its last part.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        host, port, *_ = transport.get_extra_info("peername") or ("0.0.0.0", 0)
        is_proxy = any(ip_address(host) in network for network in self._proxies)
        try:
            client = (
                f"{host} {port}" if is_proxy else client_network(host)
            )  # a proxy speaks for many
            self._counted.enter_context(self._links.one_more(client))
        except TooMany:
            transport.abort()
        else:
            self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        for request in self._unanswered:  # uvicorn tells only the last one
            request.disconnected = True
            request.message_event.set()
        self._stop_deadline()
        self._counted.close()

    def data_received(self, data: bytes) -> None:
        self._start_deadline()
        self._framing += len(data)
        super().data_received(data)
        if self.transport.get_protocol() is not self:  # it became a socket, with limits of its own
            self._stop_deadline()
            self._counted.close()
        elif self._framing > 2 * HEAD:  # the guard refuses the smaller ones that are too large
            self.transport.write(HEAD_TOO_LARGE)
            self.transport.close()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._start_deadline()
        if len(self._unanswered) >= PIPELINED:
            raise ValueError("too many requests at once")  # which ends the connection with 400

    def on_headers_complete(self) -> None:
        before = self.cycle
        super().on_headers_complete()
        if self.cycle is not before:  # a socket's first request gets none
            self._unanswered.append(self.cycle)

    def on_body(self, body: bytes) -> None:
        super().on_body(body)
        self._framing = max(self._framing - len(body), 0)

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._stop_deadline()
        self._framing = 0

    def on_response_complete(self) -> None:
        self._unanswered.popleft()
        super().on_response_complete()

    def _start_deadline(self) -> None:
        if self._cut_off is None:
            self._cut_off = self.loop.call_later(UPLOAD_SECONDS + GRACE, self.transport.abort)

    def _stop_deadline(self) -> None:
        if self._cut_off is not None:
            self._cut_off.cancel()
            self._cut_off = None
