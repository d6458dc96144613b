"""Each limit just below and just past it, and what a client that gives up leaves behind."""

import json
import socket
from contextlib import ExitStack, nullcontext

import psutil
import pytest

from pakka.service.limits import LOG_ENTRIES
from pakka.service.tables import entries as e
from tests.positions import scoreless_record
from tests.server.limits import LIMITS, SET, capped_server, extend, outcome, pad, raw, visitor
from tests.servers import Person, Server, eventually, patched

pytestmark = pytest.mark.slow

FEW_LONG = 2  # benchmarks/limits.py tries the real number of long matches


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with capped_server(tmp_path_factory.mktemp("limits"), FEW_LONG) as running:
        yield running


@pytest.mark.parametrize("name", LIMITS)
def test_the_limit_itself_is_allowed_and_one_more_is_refused(server, name, tmp_path):
    limit = LIMITS[name]
    value = FEW_LONG if name == "long matches" else limit.value
    with capped_server(tmp_path, alone=limit.alone) if limit.alone else nullcontext(server) as own:
        assert limit.attempt(visitor(own), value)() == "ok"
        assert limit.attempt(visitor(own), value + 1)() == limit.refusal


def test_endless_headers_are_cut_off(server):
    assert raw(visitor(server), b"GET / HTTP/1.1\r\na: " + b"x" * 70_000) == "431"


@pytest.mark.parametrize("field", ["rules", "left"])
def test_a_pad_with_thousands_of_faults_is_refused_at_the_first(server, field):
    faults = dict.fromkeys(range(9, 9000), [] if field == "rules" else 1)
    reply = visitor(server).request("pad_sheet", **pad(2000) | {field: faults})
    assert (reply.status_code, len(reply.text) < 500) == (422, True)


def test_a_longer_log_that_is_already_stored_opens_and_its_match_can_be_ended(server):
    me = visitor(server).create("rassi", rules={"players": 2})
    me.invite("Eero")
    extend(me.start(), lambda _: [e.HostSet(0)] * LOG_ENTRIES)
    server.restart()
    assert [event["type"] for event in me.state(after=-1)["events"]] == ["dealt"]
    assert outcome(me.tries("say", text="Hei")) == "log_full"
    assert [outcome(me.tries(action)) for action in ("end", "rematch")] == ["ok", "ok"]


def begin(stack, me, line, more=""):
    link = stack.enter_context(socket.create_connection(("127.0.0.1", me.server.port), timeout=30))
    forwarded = "".join(f"{name}: {value}\r\n" for name, value in me.forwarded.items())
    link.sendall(f"{line} HTTP/1.1\r\nhost: localhost\r\n{forwarded}{more}".encode())
    return link


@pytest.mark.parametrize("waiting", ["polls", "uploads"])
def test_a_request_counts_until_its_client_has_gone(server, waiting):
    me = visitor(server).create()
    with ExitStack() as stack:
        for _ in range(SET):
            if waiting == "uploads":
                begin(stack, me, "POST /api/ui/open_record", "content-length: 9999\r\n\r\n{")
            else:
                begin(stack, me, f"GET /api/tables/{me.table}?after=0", "\r\n")
        eventually(lambda: outcome(me.send("GET", "healthz")) == "too_many_connections")
    eventually(lambda: me.send("GET", "healthz").is_success, seconds=15)  # a poll lasts for 25


def test_a_review_stops_when_its_client_has_gone(server):
    """These would take minutes."""
    process, me = psutil.Process(server.process.pid), visitor(server)
    body = json.dumps({"record": scoreless_record(1000), "seat": 0})
    rest = f"content-length: {len(body)}\r\n\r\n{body}"
    with ExitStack() as stack:
        for _ in range(3):
            begin(stack, me, "POST /api/ui/review", rest)
        eventually(lambda: process.cpu_percent(0.3) > 10)
    eventually(lambda: process.cpu_percent(0.3) < 10, seconds=10)


def test_a_request_that_never_ends_is_cut_off_and_idle_connections_are_counted(tmp_path):
    command = patched({"server.guard.UPLOAD_SECONDS": 1, "server.protocol.UPLOAD_SECONDS": 1})
    with (
        Server(tmp_path / "db", "--limit=connections=1", command=command) as server,
        ExitStack() as stack,
    ):
        me = Person(server)
        upload = begin(stack, me, "POST /api/tables", "content-length: 9\r\n\r\n{")
        head = begin(stack, me, "GET /healthz")
        assert raw(me, b"GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n") == ""
        assert upload.recv(99).startswith(b"HTTP/1.1 408")
        assert head.recv(99) == b""
