"""Running the application in uvicorn."""

import asyncio
import gc
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Final

import uvicorn
from fastapi import FastAPI
from websockets import InvalidState

from pakka.server.app import create_app
from pakka.server.settings import Settings
from pakka.server.store.database import Database
from pakka.server.store.sql_store import SqlStore
from pakka.service.live.table_service import TableService

SOCKET_MESSAGE: Final = 1024  # bytes; a client sends only its hello and moves
STUCK: Final = 20.0  # seconds for which a client may leave its messages unread
PING: Final = 10.0  # seconds between pings, and to answer one before counting as gone


class Server(uvicorn.Server):
    def __init__(
        self,
        database: Database,
        settings: Settings,
        proxies: Sequence[str],
        on_ready: Callable[[], None],
    ) -> None:
        self._store = SqlStore(database)
        self._service = TableService(self._store, peers=self._store, offload=asyncio.to_thread)
        self._on_ready = on_ready
        config = uvicorn.Config(
            create_app(self._service, settings, self._lifespan),
            ws="websockets-sansio",
            ws_max_size=SOCKET_MESSAGE,
            ws_ping_interval=PING,
            ws_ping_timeout=PING,
            ws_per_message_deflate=False,  # it costs more time and memory than it saves
            proxy_headers=bool(proxies),
            forwarded_allow_ips=list(proxies),
            server_header=False,
            access_log=False,  # a table's id is its invitation
            log_config=None,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=2,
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
        _allow_many_files()
        if sys.platform == "linux":
            # Closing a connection waits for its client to read the rest, which may be never.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(STUCK * 1000))
        with suppress(KeyboardInterrupt):
            self.run([listener])


def _allow_many_files() -> None:
    """Each connection is a file, and the usual soft limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 24_000 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
