"""Putting a server under load from a second process. The load needs Node."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.servers import Server

LOAD = Path(__file__).parent / "load"


class Figures(NamedTuple):
    moves: int
    rate: float  # moves a second
    p50: float  # milliseconds from sending a move to the last seat's update
    p99: float
    worst: float
    view: str  # one of median size
    cpu: float  # the server's microseconds a move
    megabytes: float  # the server's resident memory at the end

    def __str__(self) -> str:
        return (
            f"{self.rate:6,.0f} moves/s; p50 {self.p50:.1f}, p99 {self.p99:.1f}, worst "
            f"{self.worst:.0f} ms; {self.cpu:.0f} µs of CPU a move; {self.megabytes:.0f} MB; "
            f"views of {len(self.view):,} bytes"
        )


def install_load() -> None:
    if not (LOAD / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=LOAD, check=True)


def roomy_server(database: object) -> Server:
    """All of the load comes from one address."""
    return Server(database, "--limit", "connections=5000")


class Load:
    """Tables that are open on a server, and play only when told to."""

    def __init__(self, process: subprocess.Popen[str], server_pid: int) -> None:
        assert process.stdin is not None
        assert process.stdout is not None
        self._orders, self._replies = process.stdin, process.stdout
        self._server, self._cpu = psutil.Process(server_pid), 0.0
        self._replies.readline()

    def play(self, seconds: float) -> Figures:
        """Gives the figures of all play so far."""
        before = sum(self._server.cpu_times()[:2])
        print(seconds, file=self._orders, flush=True)
        figures = json.loads(self._replies.readline())
        self._cpu += sum(self._server.cpu_times()[:2]) - before
        megabytes = self._server.memory_info().rss / 1e6
        return Figures(**figures, cpu=self._cpu / figures["moves"] * 1e6, megabytes=megabytes)


@contextmanager
def load(client: str, ports: Sequence[int], pid: int, **plan: int) -> Iterator[Load]:
    """`plan` is as drive.mjs describes it."""
    whole = {"client": client, "ports": ports, "interval": 0, "warmUp": 52, **plan}
    with node("drive.mjs", json.dumps(whole)) as process:
        yield Load(process, pid)


def pakka_load(*servers: Server, **plan: int) -> AbstractContextManager[Load]:
    return load("pakka", [server.port for server in servers], servers[0].process.pid, **plan)


def drive_pakka(*servers: Server, seconds: int, **plan: int) -> Figures:
    with pakka_load(*servers, **plan) as tables:
        return tables.play(seconds)


@contextmanager
def node(script: str, argument: str) -> Iterator[subprocess.Popen[str]]:
    command = ["env", "NODE_ENV=production", "node", script, argument]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=LOAD, stdin=pipe, stdout=pipe, text=True) as process:
        try:
            yield process
        finally:
            process.kill()
