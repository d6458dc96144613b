"""A limit on the frames that a socket's client sends besides the messages that we have read.

Uvicorn handles pings, pongs and a message's fragments by itself, however many there are.
"""

from time import monotonic
from typing import Any, Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

SOCKET_MESSAGE: Final = 1024  # bytes; a client sends only its hello and moves
UNREAD: Final = 32  # frames: pings, fragments, and messages that wait for their turn
FORGIVEN: Final = 2  # of those, every second; keeping a socket alive takes far fewer
PIECE: Final = 128  # bytes parsed at a time, so that a flood is cut before most of it is read


class LimitedSocket(WebSocketsSansIOProtocol):
    _unread, _counted_at = 0.0, 0.0

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), PIECE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + PIECE])

    def handle_events(self) -> None:
        now = monotonic()
        earlier = max(0, self._unread - FORGIVEN * (now - self._counted_at))
        self._unread, self._counted_at = earlier + len(self.conn.events), now
        if self._unread > UNREAD:
            self.transport.abort()
        else:
            super().handle_events()

    async def receive(self) -> Any:
        message: Any = await super().receive()
        self._unread -= 1
        return message
