"""A browser's socket, without the browser."""

import json
from contextlib import contextmanager, suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


class Socket:
    def __init__(self, connection):
        self.connection, self.received = connection, []

    def until(self, condition):
        """The next message for which `condition` holds."""
        while True:
            self.received.append(json.loads(self.connection.recv(timeout=20)))
            if condition(self.received[-1]):
                return self.received[-1]

    def info(self, condition=lambda table: True):
        return self.until(lambda each: each.get("table") and condition(each["table"]))["table"]

    def reach(self, ply):
        return self.until(lambda each: "ply" in each and each["ply"] >= ply)

    def send(self, ply, move):
        self.connection.send(json.dumps({"ply": ply, "move": move}))

    def answer(self):
        """The refusal of the next move to be answered, or None if it was committed."""
        return self.until(lambda each: "refusal" in each)["refusal"]

    def move(self, ply, move):
        self.send(ply, move)
        return self.answer()

    def farewell(self):
        return self.until(lambda each: "error" in each)["error"]["code"]

    @property
    def frames(self):
        return [frame for each in self.received for frame in each.get("frames", ())]


def socket_url(person):
    return f"ws://127.0.0.1:{person.server.port}/api/ui/tables/{person.table}/socket"


@contextmanager
def socket_of(person, cursor=None, **options):
    with connect(socket_url(person), proxy=None, close_timeout=1, **options) as connection:
        position = {key: cursor[key] for key in ("ply", "stamp")} if cursor else {}
        with suppress(ConnectionClosed):  # it may be refused at once, with a farewell to read
            connection.send(json.dumps({"token": person.token, **position}))
        yield Socket(connection)
