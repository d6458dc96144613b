"""The sending side of a WebSocket, which needs no task.

ASGI can send only from a coroutine, and waking one for each seat costs more than the move itself.
"""

import asyncio
from struct import pack
from typing import Final

TEXT: Final = 0x81  # the first byte of a whole text message; RFC 6455, 5.2


class Outlet:
    __slots__ = ("_held", "_loop", "_room", "_transport", "full")

    def __init__(self, transport: asyncio.WriteTransport) -> None:
        self.full = False  # the client is not reading what it has been sent
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._room = asyncio.Event()
        self._held = b""

    def send(self, text: bytes) -> None:
        """Never waits, so the caller must mind `full`."""
        data, self._held = self._held + _header(len(text)) + text, b""
        if not self._transport.is_closing():
            self._transport.write(data)

    def send_soon(self, text: bytes) -> None:
        """In one packet with the next `send`, if that is already on its way."""
        self._held += _header(len(text)) + text
        self._loop.call_soon(self._send_held)

    async def room(self) -> None:
        """Wait until the client has read enough, or is gone."""
        if self.full:
            await self._room.wait()

    def set_full(self, full: bool) -> None:
        self.full = full
        if full:
            self._room.clear()
        else:
            self._room.set()

    def _send_held(self) -> None:
        if self._held and not self._transport.is_closing():
            self._transport.write(self._held)
        self._held = b""


def _header(length: int) -> bytes:
    if length < 126:
        return pack("!BB", TEXT, length)
    if length < 2**16:
        return pack("!BBH", TEXT, 126, length)
    return pack("!BBQ", TEXT, 127, length)
