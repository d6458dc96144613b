"""A limit on what a socket's client sends besides the messages that the application reads.

Uvicorn handles pings, pongs and a message's fragments by itself, however many there are.
"""

from time import monotonic
from typing import Any, Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

SOCKET_MESSAGE: Final = 1024  # bytes; a client sends only its hello and moves
UNREAD: Final = 3 * SOCKET_MESSAGE  # bytes of pings and of messages that wait for their turn
FORGIVEN: Final = 16  # of those, every second; keeping a socket alive takes about one
FRAME_HEAD: Final = 8  # the most bytes that come before a message of ours


class LimitedSocket(WebSocketsSansIOProtocol):
    _unread, _counted_at = 0.0, 0.0

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated:  # the request itself has the limits of any other
            now = monotonic()
            earlier = max(0, self._unread - FORGIVEN * (now - self._counted_at))
            self._unread, self._counted_at = earlier + len(data), now
        if self._unread > UNREAD:
            self.transport.abort()
        else:
            super().data_received(data)

    async def receive(self) -> Any:
        message: Any = await super().receive()
        self._unread -= FRAME_HEAD + len(message.get("text") or "")
        return message
