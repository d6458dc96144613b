"""A browser's socket, without the browser."""

import json
from contextlib import contextmanager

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
        return self.until(lambda update: update["table"] and condition(update["table"]))["table"]

    def reach(self, ply):
        return self.until(lambda update: update["ply"] >= ply)

    @property
    def frames(self):
        return [frame for update in self.received for frame in update["frames"]]


def socket_url(person):
    return f"ws://127.0.0.1:{person.server.port}/api/ui/tables/{person.table}/socket"


@contextmanager
def socket_of(person, cursor=None, **options):
    with connect(socket_url(person), proxy=None, close_timeout=1, **options) as connection:
        position = {key: cursor[key] for key in ("ply", "stamp")} if cursor else {}
        connection.send(json.dumps({"token": person.token, **position}))
        yield Socket(connection)
