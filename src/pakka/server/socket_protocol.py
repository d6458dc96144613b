"""A limit on the frames that a socket's client sends besides the messages that we have read.

Uvicorn handles pings, pongs and a message's fragments by itself, however many there are.
"""

from typing import Any, Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from pakka.server.limiter import EVERYONE, RateLimit

SOCKET_MESSAGE: Final = 1024  # bytes; a client sends only its hello and moves
UNREAD: Final = 32  # frames: pings, fragments, and messages that wait for their turn
UNREAD_A_SECOND: Final = 2  # more are allowed each second; keeping a socket alive takes far fewer
PIECE: Final = 128  # bytes parsed at a time, so that a flood is cut before most of it is read


class LimitedSocket(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._unread = RateLimit("too_many_requests", UNREAD, UNREAD / UNREAD_A_SECOND)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), PIECE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + PIECE])

    def handle_events(self) -> None:
        if all(self._unread.try_to_take(EVERYONE) for _ in self.conn.events):
            super().handle_events()
        else:
            self.transport.abort()

    async def receive(self) -> Any:
        message: Any = await super().receive()
        self._unread.give_back(EVERYONE)
        return message
