"""Running the application in uvicorn, tuned for many small messages."""

import logging
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

import uvicorn

from pakka.tables.hall import Hall
from pakka.web.app import create_app
from pakka.web.garbage import collect_steadily
from pakka.web.settings import Settings
from pakka.web.socket_protocol import SocketProtocol

SOCKET_MESSAGE: Final = 1024  # bytes; a client sends only its hello and moves
PING: Final = 10.0  # seconds between pings, and to answer one before counting as gone


class Server(uvicorn.Server):
    def __init__(
        self, hall: Hall, settings: Settings, proxies: Sequence[str], on_ready: Callable[[], None]
    ) -> None:
        config = uvicorn.Config(
            create_app(hall, settings),
            ws=SocketProtocol,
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
        self._hall = hall
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._hall.cache.spawn(collect_steadily())
        # The thread that commits gives up the GIL in each statement, and by default waits 5 ms.
        sys.setswitchinterval(0.0002)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._hall.cache.dismiss_readers()
        await super().shutdown(sockets)

    def serve_on(self, listener: socket.socket) -> None:
        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
        _allow_many_files()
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
