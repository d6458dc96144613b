"""Putting a server under load from a second process. The load needs Node."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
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


def drive(
    client: str, ports: Sequence[int], pid: int, *, tables: int, seconds: int, interval: int = 0
) -> Figures:
    plan = {"client": client, "ports": ports, "tables": tables, "seconds": seconds}
    with node("drive.mjs", json.dumps(plan | {"interval": interval, "warmUp": 52})) as load:
        assert load.stdout is not None
        server = psutil.Process(pid)
        load.stdout.readline()
        before = sum(server.cpu_times()[:2])
        figures = json.loads(load.stdout.readline())
        cpu = (sum(server.cpu_times()[:2]) - before) / figures["moves"] * 1e6
        return Figures(**figures, cpu=cpu, megabytes=server.memory_info().rss / 1e6)


def drive_pakka(*servers: Server, **plan: int) -> Figures:
    return drive("pakka", [server.port for server in servers], servers[0].process.pid, **plan)


@contextmanager
def node(script: str, argument: str) -> Iterator[subprocess.Popen[str]]:
    command = ["env", "NODE_ENV=production", "node", script, argument]
    with subprocess.Popen(command, cwd=LOAD, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()
