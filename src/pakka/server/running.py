"""Running the application in uvicorn."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Final, cast

import uvicorn
from fastapi import FastAPI
from websockets import InvalidState

from pakka.server.app import create_app
from pakka.server.budget import SharedBudget
from pakka.server.limiter import OpenLimit
from pakka.server.protocol import LimitedProtocol
from pakka.server.settings import Limits, Settings
from pakka.server.socket_protocol import SOCKET_MESSAGE, LimitedSocket
from pakka.server.store.database import Database
from pakka.server.store.sql_store import DEADLINE, SqlStore
from pakka.service.live.budget import SLICE
from pakka.service.live.table_service import TableService

STUCK: Final = 20.0  # seconds for which a client may leave its messages unread
PING: Final = 10.0  # seconds between pings, and to answer one before counting as gone
# There the event loop can watch 512 connections: so many for requests, and as many for sockets.
WINDOWS_LINKS: Final = 250


class Server(uvicorn.Server):
    def __init__(
        self, database: Database, settings: Settings, on_ready: Callable[[], None]
    ) -> None:
        if sys.platform == "win32":
            in_all = min(settings.limits.all_connections, WINDOWS_LINKS)
            settings = replace(settings, limits=replace(settings.limits, all_connections=in_all))
        self._store, budget = SqlStore(database), SharedBudget(settings.limits.quick)
        self._service = TableService(self._store, peers=self._store, budget=budget)
        self._on_ready = on_ready
        protocol = partial(LimitedProtocol, settings, _link_limit(settings.limits))
        config = uvicorn.Config(
            create_app(self._service, budget, settings, self._lifespan),
            # Windows' default loop stops listening for good if a new connection is reset.
            loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
            http=cast(type[asyncio.Protocol], protocol),
            ws=LimitedSocket,
            ws_max_size=SOCKET_MESSAGE,
            ws_ping_interval=PING,
            ws_ping_timeout=PING,
            ws_per_message_deflate=False,  # it costs more time and memory than it saves
            proxy_headers=bool(settings.proxies),
            forwarded_allow_ips=list(map(str, settings.proxies)),
            server_header=False,
            access_log=False,  # a table's id is its invitation
            log_config=None,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=round(DEADLINE) + 1,  # by then each move has had its answer
        )
        super().__init__(config)

    @asynccontextmanager
    async def _lifespan(self, _app: FastAPI) -> AsyncIterator[None]:
        async with aclosing(self._store), self._service.running():
            yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # Every table waits while garbage is collected: skip what is loaded, and collect less often.
        gc.freeze()
        gc.set_threshold(10_000)
        sys.setswitchinterval(SLICE)  # how long heavy work in a thread can keep a move waiting
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._service.cache.dismiss_followers()
        try:
            await super().shutdown(sockets)
        except InvalidState:
            # uvicorn fails to close a socket whose client has closed it with messages unread.
            await self.lifespan.shutdown()

    def serve_on(self, listener: socket.socket) -> None:
        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
        logging.getLogger("pakka").setLevel(logging.INFO)
        _allow_many_files()
        _stop_cleanly_on_signals()
        if sys.platform == "linux":
            # Closing a connection waits for its client to read the rest, which may be never.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(STUCK * 1000))
        with suppress(KeyboardInterrupt):
            self.run([listener])


def _link_limit(limits: Limits) -> OpenLimit:
    """On connections that are idle or carry requests. A browser keeps several for each page."""
    return OpenLimit(
        2 * limits.connections,
        WINDOWS_LINKS if sys.platform == "win32" else 2 * limits.all_connections,
    )


def _stop_cleanly_on_signals() -> None:
    """After its shutdown uvicorn raises the signal again, which would leave the database open."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _allow_many_files() -> None:
    """Each connection is a file, and the usual soft limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 24_000 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
