"""Every limit that docs/hosting.md states, and a way to go up to it or past it."""

import json
import resource
import socket
import time
from base64 import b64encode
from collections.abc import Callable
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed

from pakka.server import guard, protocol
from pakka.server.socket_protocol import SOCKET_MESSAGE
from pakka.server.store.database import Database
from pakka.server.store.opening import open_database
from pakka.service import limits
from pakka.service.live.cache import LONG_IN_USE, LONG_MATCH
from pakka.service.live.commit import dated, prepare, replay_rows
from pakka.service.pads import PAD_ROUNDS
from pakka.service.study import MAX_ROUNDS
from pakka.service.tables import entries as e
from tests.positions import scoreless_record
from tests.server.sockets import socket_of
from tests.servers import Person, Server, patched

MEMORY_CAP = 1_000_000_000  # bytes that the server may allocate, its threads' stacks included
SET = 12  # the value that the server is given for each limit that a host can change
_addresses = (f"127.2.{number // 250}.{number % 250}" for number in count())


class Limit(NamedTuple):
    value: int
    refusal: str
    # Prepares for a given size or number, and gives the last step. That gives "ok" or the refusal.
    attempt: Callable[[Person, int], Callable[[], str]]
    scales: bool = False  # the last step's own cost grows with the number
    alone: str = ""  # the `--limit` to set, on a server of its own, as it would hinder the others


@contextmanager
def capped_server(folder, long_in_use=LONG_IN_USE, alone=""):
    flags = [f"--limit={name}={SET}" for name in ("tables", "connections", "actions", "chat")]
    flags += [f"--limit=guesses={SET}", "--trusted-proxy=127.0.0.1", "--limit=quick=100000"]
    flags += [f"--limit={alone}={SET}"] if alone else []
    command = patched({"service.live.cache.LONG_IN_USE": long_in_use})
    with Server(folder / "pakka.db", *flags, command=command, roomy=False) as server:
        with suppress(AttributeError):  # only Linux can limit another process
            resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        yield server


def visitor(server):
    return Person(server, address=next(_addresses))


def outcome(response):
    return "ok" if response.is_success else response.json()["code"]


def raw(me, request):
    """The last reply to requests that are written out by hand."""
    with socket.create_connection(("127.0.0.1", me.server.port), timeout=60) as link:
        received = b""
        with suppress(ConnectionError):
            link.sendall(request)
            while more := link.recv(1 << 16):
                received += more
    status = received.rpartition(b"HTTP/1.1 ")[2][:3].decode()
    return "ok" if status == "200" else status


def head(me, size):
    padding = "x" * (size - len("/healthz" + "hostlocalhost" + "connectionclose" + "a"))
    request = (
        f"GET /healthz HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\na: {padding}\r\n\r\n"
    )
    return lambda: raw(me, request.encode())


def pipelined(me, number):
    request = b"GET /healthz HTTP/1.1\r\nhost: localhost\r\n"
    return lambda: raw(
        me, (request + b"\r\n") * (number - 1) + request + b"connection: close\r\n\r\n"
    )


def body(path, content):
    def attempt(me, size):
        start = f"POST /{path} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n"
        request = f"{start}content-length: {size}\r\n\r\n{content().ljust(size)}".encode()
        return lambda: raw(me, request)

    return attempt


def pad(rounds):
    tie = {"game": "ristiklappi", "team": 0, "took": 60, "dirty": [False, False]}
    return {"game": "ristiklappi", "rules": {}, "dealer": 0, "rounds": [tie] * rounds}


def record_file(rounds):
    return {"content": b64encode(scoreless_record(rounds).encode()).decode(), "language": "en"}


def posting(path, make):
    def attempt(me, size):
        content = make(size)
        return lambda: outcome(me.send("POST", path, content))

    return attempt


def repeating(ask, prepare=lambda me: me):
    """A rate refills meanwhile, so past it the asking goes on a little further."""

    def attempt(me, number, limit=SET):
        prepare(me)
        times = number if number <= limit else number + limit // 2
        return lambda: next(filter("ok".__ne__, (ask(me) for _ in range(times))), "ok")

    return attempt


def extend(me, entries):
    """Adds to a log behind the server's back, which is far quicker."""
    with closing(Database(open_database(str(me.server.database)))) as database:
        *_, table = replay_rows(me.table, None, database.read(me.table))
        log = dated(time.time(), entries(table))
        assert database.append([prepare(me.table, table, log).append])


def log_entries(me, number):
    extend(me.create(), lambda table: [e.HostSet(0)] * (number - table.seq - 2))
    return lambda: outcome(me.tries("set_timing", pace="fast", clock=None))


def chat_lines(me, number):
    extend(me.create(), lambda _: [e.Said(0, "Hei")] * (number - 1))
    return lambda: outcome(me.tries("say", text="Hei"))


def watchers(me, number):
    extend(me.create(), lambda _: [e.Arrived(n, f"{n}", "Oiva") for n in range(1, number)])
    return lambda: outcome(me.onlooker().tries("watch", name="Oiva"))


def browsers(me, number):
    def join():
        return outcome(me.request("join_link", link=me.onlooker().token))

    me.create()
    assert {join() for _ in range(number - 2)} == {"ok"}
    return join


def socket_message(me, size):
    def send():
        with socket_of(me) as link, suppress(ConnectionClosed):
            link.connection.send(json.dumps({"ply": 0, "move": "keep"}).ljust(size))
            return "ok" if link.answer() else ""
        return "closed"

    me.create()
    return send


def following(people):
    with ExitStack() as stack:
        for each in people:
            link = stack.enter_context(socket_of(each, additional_headers=each.forwarded))
            first = link.until(bool)
    return first["error"]["code"] if "error" in first else "ok"


def connections(me, number):
    me.create()
    return lambda: following([me] * number)


def spectators(me, number):
    people = [visitor(me.server) for _ in range(number)]
    for each in people:
        each.table = me.table or me.create().table
    return lambda: following(people)


def health(me):
    return outcome(me.send("GET", "healthz"))


def long_matches(me, number):
    record = scoreless_record(LONG_MATCH)
    people = [visitor(me.server).play_on(record, pace="slow") for _ in range(number)]
    return lambda: following(people)


def new_table(me):
    return outcome(me.send("POST", "api/tables", {"game": "rassi", "name": "Aino"}))


def wrong_code(me):
    return outcome(me.request("code", code="A")).replace("no_code", "ok")


def timing(me):
    return outcome(me.tries("set_timing", pace="fast", clock=None))


def saying(text):
    return lambda me: outcome(me.tries("say", text=text))


def chat_length(me, size):
    me.create()
    return lambda: saying("x" * size)(me)


def studies(me, number):
    return repeating(lambda me: outcome(me.request("qr", text="x")))(me, number, 120)


RECORDS, PAD = (1024 * guard.OPERATIONS[name].kilobytes for name in ("open_record", "pad_sheet"))
LIMITS = {
    "head": Limit(guard.HEAD, "431", head, True),
    "pipelined": Limit(protocol.PIPELINED, "400", pipelined, True),
    "body": Limit(guard.BODY, "413", body("api/ui/qr", lambda: '{"text": "x"}'), True),
    "pad body": Limit(PAD, "413", body("api/ui/pad_sheet", lambda: json.dumps(pad(1))), True),
    "record body": Limit(
        RECORDS, "413", body("api/ui/open_record", lambda: json.dumps(record_file(1))), True
    ),
    "pad rounds": Limit(PAD_ROUNDS, "bad_request", posting("api/ui/pad_sheet", pad), True),
    "record rounds": Limit(
        MAX_ROUNDS,
        "file_refused",
        posting("api/ui/open_record", record_file),
        True,
    ),
    "name": Limit(
        limits.NAME_LENGTH,
        "bad_request",
        posting("api/tables", lambda size: {"game": "rassi", "name": "x" * size}),
    ),
    "chat length": Limit(limits.CHAT_LENGTH, "bad_request", chat_length),
    "chat lines": Limit(limits.CHAT_LINES, "chat_full", chat_lines, True),
    "log entries": Limit(limits.LOG_ENTRIES, "log_full", log_entries, True),
    "watchers": Limit(limits.WATCHERS, "too_many_watchers", watchers),
    "browsers": Limit(limits.JOINED_TOKENS, "too_many_browsers", browsers),
    "socket message": Limit(SOCKET_MESSAGE, "closed", socket_message),
    "long matches": Limit(LONG_IN_USE, "too_many_long_matches", long_matches, True),
    "connections": Limit(SET, "too_many_connections", connections),
    "tables": Limit(SET, "too_many_tables", repeating(new_table)),
    "actions": Limit(SET, "too_many_requests", repeating(timing, Person.create)),
    "chat": Limit(SET, "too_much_chat", repeating(saying("Hei"), Person.create)),
    "guesses": Limit(SET, "too_many_guesses", repeating(wrong_code)),
    "studies": Limit(120, "too_many_requests", studies),
    "requests": Limit(SET, "too_many_requests", repeating(health), alone="requests"),
    "all guesses": Limit(
        SET,
        "too_many_guesses",
        repeating(lambda me: wrong_code(visitor(me.server))),
        alone="all_guesses",
    ),
    "all connections": Limit(SET, "too_many_connections", spectators, alone="all_connections"),
}
