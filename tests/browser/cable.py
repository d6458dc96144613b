"""A TCP relay on loopback between a browser and our server, which a test can break."""

import socket
import threading
from contextlib import suppress


class Cable:
    def __init__(self, server, *, sockets=True):
        self._target = ("127.0.0.1", server.port)
        self._allows_sockets = sockets
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends: list[socket.socket] = []
        self._silenced: set[socket.socket] = set()
        self._state = "whole"
        self.dies_at_handshake = False  # the next socket's first bytes silence the cable
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Both ends notice at once."""
        self._state = "cut"
        self.close_old()

    def silence(self):
        """Neither end is told. Connections that are open now, or until `restore`, stay dead."""
        self._state = "silent"
        self._silenced.update(self._ends)

    def restore(self):
        self._state = "whole"

    def close_old(self):
        """End the silenced connections at last, or all of them if the cable is cut."""
        for end in list(self._ends if self._state == "cut" else self._silenced):
            _hang_up(end)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)
        for end in (self._listener, *self._ends):
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                self._ends.append(near)
                if self._state == "silent":
                    self._silenced.add(near)
                elif self._state == "cut":
                    _hang_up(near)
                else:
                    self._connect(near)

    def _connect(self, near):
        far = socket.create_connection(self._target)
        self._ends.append(far)
        for ends in ((near, far), (far, near)):
            ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                is_handshake = b"upgrade: websocket" in data.lower()
                if is_handshake and self.dies_at_handshake:
                    self.dies_at_handshake = False
                    self.silence()
                if is_handshake and not self._allows_sockets:
                    source.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
                elif source not in self._silenced:
                    sink.sendall(data)
        if source not in self._silenced:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
