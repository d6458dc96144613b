"""uvicorn's WebSocket, with a quicker way out, and a quicker way in for a move.

uvicorn and websockets still do the rest: the handshake, pings, closing and every unusual frame.
"""

import asyncio
from typing import Any, Final, cast

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from pakka.web.outlet import TEXT, Outlet

# RFC 6455, 5.2: a short frame from a client is its kind, its length, a mask and the masked bytes.
FINAL: Final = 0x80
MASKED: Final = 0x80
HEAD: Final = 6
SHORT: Final = 125

STUCK: Final = 20.0  # seconds for which a client may leave its messages unread


class SocketProtocol(WebSocketsSansIOProtocol):
    def __init__(self, app_state: dict[str, Any], **rest: Any) -> None:
        self._scope_state = dict(app_state)
        self._giving_up: asyncio.TimerHandle | None = None
        self._upgraded = False
        self._in_step = True  # each read so far was one whole frame, so the next one begins a frame
        super().__init__(app_state=self._scope_state, **rest)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._link = cast(asyncio.Transport, transport)
        self._link.set_write_buffer_limits(0)  # the kernel's buffer is plenty
        self._outlet = Outlet(self._link)
        self._scope_state["pakka.outlet"] = self._outlet
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        """The general parser takes a tenth of a move's time, so a lone short text goes past it."""
        if self._upgraded and self._in_step:
            self._in_step = _is_short_frame(data)
            # With a message waiting, it is for uvicorn to stop reading.
            if self._in_step and data[0] == TEXT and self.queue.empty():
                text = _unmasked(data)
                if text.isascii():
                    self.queue.put_nowait({"type": "websocket.receive", "text": text.decode()})
                    return
        self._upgraded = True
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._drained()

    def pause_writing(self) -> None:
        """A missed ping does not end such a socket, as closing waits for the rest to be read."""
        super().pause_writing()
        self._outlet.set_full(True)
        self._giving_up = asyncio.get_running_loop().call_later(STUCK, self._link.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._drained()

    def shutdown(self) -> None:
        if self._outlet.full or self._link.is_closing():
            self._link.abort()
        else:
            super().shutdown()

    def _drained(self) -> None:
        self._outlet.set_full(False)
        if self._giving_up:
            self._giving_up.cancel()


def outlet_of(scope: Scope) -> Outlet:
    outlet: Outlet = scope["state"]["pakka.outlet"]
    return outlet


def _is_short_frame(data: bytes) -> bool:
    length = len(data) - HEAD
    return 0 <= length <= SHORT and data[0] >= FINAL and data[1] == MASKED | length


def _unmasked(frame: bytes) -> bytes:
    length = len(frame) - HEAD
    mask = (frame[2:HEAD] * (length // 4 + 1))[:length]
    return (int.from_bytes(frame[HEAD:]) ^ int.from_bytes(mask)).to_bytes(length)
