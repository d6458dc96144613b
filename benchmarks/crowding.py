"""A table's moves while one other address does its worst, against the same moves in peace.

Run from the checkout: python -m benchmarks.crowding [KIND]...
Each kind of load gets a new server, with the default limits.
"""

import argparse
import json
import multiprocessing
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPException
from multiprocessing.synchronize import Event
from pathlib import Path
from statistics import median, quantiles
from threading import Thread
from types import SimpleNamespace

import psutil
from websockets.exceptions import WebSocketException
from websockets.frames import Frame, Opcode

from pakka.server.site import STATIC
from tests.positions import scoreless_record
from tests.server.limits import pad
from tests.server.pairs import next_move
from tests.server.sockets import socket_of
from tests.servers import Person, Server

SECONDS = 6
MOST_SLOWDOWN = 3
MOST_MEGABYTES = 500

Job = Callable[[], object]


def asking(me: Person, path: str, body: object = None) -> Job:
    """The same request for ever, as fast as it is answered. A refusal is waited out."""
    content = None if body is None else json.dumps(body)
    headers = me.forwarded | ({"Authorization": f"Bearer {me.token}"} if me.token else {})

    def ask() -> None:
        link = HTTPConnection("127.0.0.1", me.server.port)
        with suppress(OSError, HTTPException):
            while True:
                link.request("POST" if content else "GET", f"/{path}", content, headers)
                reply = link.getresponse()
                reply.read()
                if reply.status == 429:
                    time.sleep(0.5)

    return ask


def another(me: Person) -> Person:
    return Person(me.server, token=me.token, address=me.forwarded["X-Forwarded-For"])


def listening(me: Person) -> Job:
    def listen() -> None:
        with suppress(WebSocketException), socket_of(me, additional_headers=me.forwarded) as link:
            while True:
                link.connection.recv()

    return listen


def endless_bots(me: Person) -> Person:
    bots = dict.fromkeys(range(1, 9), "hard")
    table = another(me).create("rassi", rules={"players": 9, "limit": 200}, bots=bots).start()
    table.does("stand_in", seat=0)
    return table


def bots(me: Person, share: int) -> Iterator[Job]:
    tables = [endless_bots(me) for _ in range(60 // share)]
    yield from map(listening, tables)


def spectators(me: Person, share: int) -> Iterator[Job]:
    yield from [listening(endless_bots(me))] * (190 // share)


def pings(me: Person, share: int) -> Iterator[Job]:
    burst = Frame(Opcode.PING, b"").serialize(mask=True) * 400

    def ping() -> None:
        while True:
            with (
                suppress(WebSocketException, OSError),
                socket_of(me, additional_headers=me.forwarded) as link,
            ):
                while True:
                    link.connection.socket.sendall(burst)
                    time.sleep(0.01)

    yield from [ping] * (8 // share)


def requests(me: Person, share: int) -> Iterator[Job]:
    paths = ("healthz", f"api/tables/{another(me).create().start().table}")
    yield from [*(asking(me, path) for path in paths), asking(me, "api/ui/setup", {})] * (
        63 // share
    )


def files(me: Person, share: int) -> Iterator[Job]:
    largest = max(STATIC.rglob("*.wasm"), key=lambda file: file.stat().st_size)
    yield from [asking(me, largest.relative_to(STATIC).as_posix())] * (40 // share)


def reviews(me: Person, share: int) -> Iterator[Job]:
    body = {"record": scoreless_record(1000), "seat": 0}
    yield from [asking(me, "api/ui/review", body)] * (100 // share)


def pads(me: Person, share: int) -> Iterator[Job]:
    wrong = {"game": "rassi", "name": "x", "rules": dict.fromkeys(range(1400), ())}
    yield from [asking(me, "api/ui/pad_sheet", pad(2000)), asking(me, "api/ui/plan", wrong)] * (
        40 // share
    )


def long_matches(me: Person, share: int) -> Iterator[Job]:
    body = {"record": scoreless_record(1000), "seat": 0, "name": "Aino"}
    table = another(me).play_on(body["record"]).table
    yield from [asking(me, "api/ui/practice", body)] * (40 // share)
    yield from [asking(me, f"api/tables/{table}/record")] * (20 // share)


def replays(me: Person, share: int) -> Iterator[Job]:
    table = endless_bots(me)
    while table.state()["ply"] < 1500:
        time.sleep(0.2)
    table.does("end")
    yield from [asking(me, f"api/tables/{table.table}?after=0")] * (190 // share)


def half_sent(me: Person, share: int) -> Iterator[Job]:
    head = "POST /api/ui/open_record HTTP/1.1\r\nhost: localhost\r\ncontent-length: 1000000\r\n"
    head += f"x-forwarded-for: {me.forwarded['X-Forwarded-For']}\r\n\r\n"

    def send() -> None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", me.server.port)) as link:
            link.sendall(head.encode() + b" " * 999_000)
            link.recv(1)

    yield from [send] * (200 // share)


TOGETHER = [replays, long_matches, requests, files, reviews, pads, spectators, bots]
KINDS = {kind.__name__: [kind] for kind in (*TOGETHER, half_sent, pings)} | {"all": TOGETHER}


def crowd(port: int, address: str, name: str, begun: Event) -> None:
    """In a process of its own, until it is killed. Several kinds share the connections."""
    me = Person(SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}/"), address=address)
    jobs = [job for kind in KINDS[name] for job in kind(me.create(), len(KINDS[name]))]
    for job in jobs:
        Thread(target=job).start()
    begun.set()
    time.sleep(3600)


def move_times(server: Server, seconds: float) -> list[float]:
    """In milliseconds. Two people move by POST, at the pace of a very quick table."""
    host = Person(server, address="127.3.0.1").create("rassi", rules={"players": 2, "limit": 200})
    people = host, host.invite("Eero")
    host.start()
    times, stop = [], time.monotonic() + seconds
    while time.monotonic() < stop:
        mover, ply, legal = next_move(people)
        time.sleep(0.06)
        start = time.perf_counter()
        assert mover.move(ply, legal[0]).is_success
        times.append(1000 * (time.perf_counter() - start))
    return times


def watch_memory(process: psutil.Process, peaks: list[float]) -> None:
    with suppress(psutil.Error):
        while True:
            peaks.append(process.memory_info().rss / 1e6)
            time.sleep(0.05)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("--seconds", type=float, default=SECONDS)
    arguments, spawning, faults = parser.parse_args(), multiprocessing.get_context("spawn"), 0
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.kinds or KINDS:
            place, sizes = Path(folder) / f"{name}.db", []
            with ExitStack() as stack:
                server = stack.enter_context(
                    Server(place, "--trusted-proxy=127.0.0.1", roomy=False)
                )
                Thread(
                    target=watch_memory, args=(psutil.Process(server.process.pid), sizes)
                ).start()
                idle, begun = median(move_times(server, 2)), spawning.Event()
                load = spawning.Process(target=crowd, args=(server.port, "127.3.0.2", name, begun))
                load.start()
                stack.callback(load.kill)
                assert begun.wait(300)
                times = move_times(server, arguments.seconds)
            slowdown = median(times) / idle
            faults += slowdown > MOST_SLOWDOWN or max(sizes) > MOST_MEGABYTES
            print(
                f"{name:13} median {median(times):5.1f} ms, {slowdown:.1f}× the idle {idle:.1f}; "
                f"p90 {quantiles(times, n=10)[-1]:.0f}, worst {max(times):.0f} ms; "
                f"{max(sizes):.0f} MB",
                flush=True,
            )
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
