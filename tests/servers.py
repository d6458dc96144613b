"""Real `pakka serve` processes on loopback, and people who talk to them over HTTP."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from pakka.service.operations import OPERATIONS
from tests.commands import IN_ENGLISH, PAKKA

ROOMY = [f"--limit={name}=10000000" for name in ("tables", "requests", "studies", "quick")]


def patched(constants, before=""):
    """The `pakka` command, with other values for constants such as `server.guard.BODY`."""
    lines = [before, "from unittest.mock import patch", "from pakka.cli import main"]
    lines += [f"patch('pakka.{name}', {value!r}).start()" for name, value in constants.items()]
    return sys.executable, "-c", "\n".join([*lines, "main()"])


class Server:
    """`with Server(tmp_path / "pakka.db") as server:`. A restart keeps the port."""

    def __init__(self, database, *flags, port=0, command=PAKKA, roomy=True):
        self.database, self.flags, self.port, self.command = database, flags, port, command
        self.process, self._limits = None, ROOMY if roomy else []
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name) / "output"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def output(self):
        """All that it has printed since it was last started."""
        return self._log.read_text(encoding="utf-8")

    def start(self):
        place = ("--host", "127.0.0.1", "--port", str(self.port), "--db", str(self.database))
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--no-browser", *place, *self._limits, *self.flags],
                stdout=log,
                stderr=subprocess.STDOUT,
                env=os.environ | IN_ENGLISH,
            )
        found = eventually(
            lambda: (
                re.search(r"127\.0\.0\.1:(\d+)/", self.output) or self.process.poll() is not None
            ),
            seconds=60,
        )
        assert self.process.poll() is None, self.output
        self.port = int(found[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self, signal):
        """Gives its exit status."""
        self.process.send_signal(signal)
        return self.process.wait(60)

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        output = self.output
        self._folder.cleanup()
        assert "Traceback" not in output, output


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(condition, seconds=20):
    """The first true value of `condition`."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return value


_http = httpx.Client(trust_env=False, timeout=40, limits=httpx.Limits(max_keepalive_connections=0))


class Person:
    """One token at one table. `send` gives the response; the rest insist on success."""

    def __init__(self, server, name="Aino", table=None, token=None, address=None):
        """`address` is believed by a server that trusts 127.0.0.1 as a proxy."""
        self.forwarded = {"X-Forwarded-For": address} if address else {}
        self.server, self.name, self.table, self.token = server, name, table, token

    def via(self, server):
        return Person(server, self.name, self.table, self.token)

    def send(self, method, path, body=None, headers=None, **params):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = self.server.url + path.replace("ID", self.table or "ID")
        return _http.request(
            method, url, json=body, params=params, headers=bearer | self.forwarded | (headers or {})
        )

    def ask(self, method, path, body=None, **params):
        response = self.send(method, path, body, **params)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def request(self, name, /, headers=None, **body):
        """The response to one of the private operations, at this table if it is about one."""
        if name in OPERATIONS and "table_id" in OPERATIONS[name].types:
            body = {"table_id": self.table} | body
        return self.send("POST", f"api/ui/{name}", body, headers)

    def call(self, name, /, **body):
        response = self.request(name, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def create(self, game="ristiklappi", pace="instant", **more):
        reply = self.ask(
            "POST", "api/tables", {"game": game, "name": self.name, "pace": pace, **more}
        )
        self.table, self.token = reply["table"], reply["token"]
        return self

    def play_on(self, record, seat=0, pace="instant", **more):
        """Sit down at a practice table that goes on from the end of a record's text."""
        body = {"record": record, "seat": seat, "name": self.name, "pace": pace, **more}
        reply = self.call("practice", **body)
        self.table, self.token = reply["table"], reply["token"]
        return self

    def invite(self, name):
        guest = Person(self.server, name, self.table)
        guest.forwarded = self.forwarded
        guest.token = guest.ask("POST", "api/tables/ID/join", {"name": name})["token"]
        return guest

    def onlooker(self):
        """Someone else at this table, who has a token and no seat."""
        token = Person(self.server).call("token")["token"]
        return Person(self.server, "Oiva", self.table, token)

    def start(self):
        self.ask("POST", "api/tables/ID/start")
        return self

    def state(self, **params):
        return self.ask("GET", "api/tables/ID", **params)

    def info(self):
        return self.call("updates")["table"]

    def move(self, ply, move):
        return self.send("POST", "api/tables/ID/moves", {"ply": ply, "move": move})

    def tries(self, type, **fields):
        return self.request("act", action={"type": type, **fields})

    def does(self, type, **fields):
        self.call("act", action={"type": type, **fields})

    def in_turn(self):
        """The state, once it is this person's turn or the match is over."""
        state = self.state()
        while state["status"] != "over" and not state["view"]["legal_moves"]:
            state = self.state(after=state["ply"])
        return state

    def play_out(self):
        while (state := self.in_turn())["status"] != "over":
            assert self.move(state["ply"], state["view"]["legal_moves"][0]).is_success
        return state
