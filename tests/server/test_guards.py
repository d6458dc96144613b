"""Origin, Host, sizes, rates and secrets."""

import re
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from pakka.server.guard import address_of
from pakka.server.settings import Limits
from pakka.server.socket_protocol import UNREAD
from tests.server.pairs import pair, play, refusal
from tests.server.sockets import socket_of, socket_url
from tests.servers import Person, Server

pytestmark = pytest.mark.slow

NEW_TABLE = {"game": "rassi", "name": "Aino", "password": "löyly"}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """Behind a trusted proxy, so that each test can come from an address of its own."""
    limits = ("requests=40", "tables=2", "connections=2", "chat=2", "guesses=2", "all_guesses=9")
    flags = [part for limit in limits for part in ("--limit", limit)]
    flags += ["--password", "löyly", "--trusted-proxy", "127.0.0.1", "--allow-host", "mokki.test"]
    flags += ["--public-url", "https://Kortit.test:443/pakka"]
    with Server(tmp_path_factory.mktemp("strict") / "pakka.db", *flags) as running:
        yield running


def coming_from(number):
    return {"X-Forwarded-For": f"127.1.0.{number}"}


def host_at(strict, address):
    reply = Person(strict).send("POST", "api/tables", NEW_TABLE, address).json()
    return Person(strict, table=reply["table"], token=reply["token"])


@pytest.mark.parametrize(
    ("header", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:7255"}, 200),
        ({"Host": "MOKKI.test"}, 200),
        ({"Host": "kortit.test"}, 200),
        ({"Host": "rebound.test"}, 403),
        ({"Host": "127.0.0.1.rebound.test"}, 403),
        ({"Origin": "https://kortit.test"}, 200),
        ({"Host": "mokki.test:80", "Origin": "http://mokki.test:80"}, 200),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "https://elsewhere.test"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(strict, header, status):
    assert Person(strict).send("GET", "healthz", headers=header).status_code == status


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_the_health_check_minds_no_token(server, method):
    assert Person(server, token="a-monitors-own").send(method, "healthz").status_code == 200


def test_another_sites_page_cannot_open_a_socket(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(socket_url(Person(server).create()), origin="https://elsewhere.test", proxy=None)


@pytest.mark.parametrize("path", ["", "api/tables", "nothing", "assets/..%2F..%2Fapp.py"])
def test_every_reply_carries_the_strict_policy(server, path):
    reply = Person(server).send("GET", path)
    assert reply.headers["content-security-policy"].startswith("default-src 'none'")
    assert "'unsafe" not in reply.headers["content-security-policy"]
    assert "FastAPI" not in reply.text


def test_a_password_guards_new_tables_and_cannot_be_found_by_trying(strict):
    def create(password, number=1):
        body = NEW_TABLE | {"password": password}
        return Person(strict).send("POST", "api/tables", body, coming_from(number))

    assert refusal(create(None)) == (403, "password_needed")
    assert [refusal(create("sauna")) for _ in range(2)] == [(403, "wrong_password")] * 2
    assert refusal(create("löyly")) == (429, "too_many_guesses")
    assert (
        Person(strict, table=create("löyly", 2).json()["table"]).invite("Eero").state()["seat"] == 1
    )


def test_a_short_code_is_forgiving_to_type_and_cannot_be_found_by_trying(strict):
    host = host_at(strict, coming_from(3))
    code = host.info()["code"]

    def look_up(text):
        return Person(strict).request("code", coming_from(3), code=text)

    for _ in range(3):
        assert look_up(f" {code[:4].lower()}-{code[4:]}").json() == host.table
    assert [look_up("AAAAAAAA").status_code for _ in range(3)] == [404, 404, 429]
    assert int(look_up(code).headers["retry-after"]) > 0


def test_new_tables_and_chat_have_rates(strict):
    host = host_at(strict, coming_from(4))
    host_at(strict, coming_from(4))
    assert refusal(host.send("POST", "api/tables", NEW_TABLE, coming_from(4))) == (
        429,
        "too_many_tables",
    )
    assert refusal(host.tries("say", text="x" * 201)) == (422, "bad_request")
    assert [host.tries("say", text="hei").status_code for _ in range(2)] == [200, 429]


def test_one_address_past_the_rate_does_not_stop_another(strict):
    statuses = {
        Person(strict).send("GET", "healthz", None, coming_from(5)).status_code for _ in range(60)
    }
    assert statuses == {200, 429}
    assert Person(strict).send("GET", "healthz", None, coming_from(6)).status_code == 200


def test_moves_on_a_socket_count_as_requests(strict):
    with socket_of(host_at(strict, coming_from(8)), additional_headers=coming_from(8)) as socket:
        with pytest.raises(ConnectionClosed):
            all(socket.move(0, "keep") for _ in range(100))
        assert socket.received[-1]["error"]["code"] == "too_many_requests"


def test_a_forwarded_address_counts_only_from_a_trusted_proxy(tmp_path):
    with Server(tmp_path / "pakka.db", "--limit", "requests=1") as server:
        replies = [Person(server).send("GET", "healthz", None, coming_from(n)) for n in (1, 2)]
        assert [reply.status_code for reply in replies] == [200, 429]


def test_an_ipv6_network_is_one_address():
    clients = ("2001:db8::1", "2001:db8::2:3", "2001:db8:0:1::1", "::ffff:127.0.0.1")
    first, same, other, mapped = (address_of({"client": (client, 0)}) for client in clients)
    assert (first == same, first == other, mapped) == (True, False, "127.0.0.1")


def test_connections_are_limited(strict):
    host = host_at(strict, coming_from(7))
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(socket_of(host, additional_headers=coming_from(7))).info()
        reply = host.send("GET", "api/tables/ID", None, coming_from(7), after=0)
        assert refusal(reply) == (429, "too_many_connections")


def test_large_or_broken_bodies_are_refused(server):
    def post(content, kind="application/json"):
        headers = {"Content-Type": kind}
        return httpx.post(
            f"{server.url}api/tables", content=content, headers=headers, trust_env=False
        )

    assert refusal(post(iter([b" " * 9000] * 2))) == (413, "body_too_large")
    for broken in (b"{", b"\xff\xfe\xfd", b"[" * 10_000):
        assert refusal(post(broken)) == (422, "body_not_json")
    mislabelled = post(b'{"game": "rassi", "name": "Aino"}', "application/x-www-form-urlencoded")
    assert mislabelled.json()["seat"] == 0
    assert post(rb'{"game": "\ud800", "name": "\ud800", "\ud800": 1}').status_code == 422
    with connect(socket_url(Person(server).create()), proxy=None) as socket:
        socket.send("x" * 2000)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.recv(timeout=20)


def test_tokens_are_neither_stored_nor_logged(server):
    people = pair(server)
    play(people, 2)
    with socket_of(people[1]) as socket:
        socket.info()
    with closing(sqlite3.connect(server.database)) as database:
        kept = "\n".join(database.iterdump()) + server.output + str(socket.received)
    assert people[0].table in kept
    assert not any(person.token[:32] in kept for person in people)


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs/limits.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\| `(\w+)` \| (\d+) \|", manual, re.MULTILINE)
    assert {name: int(value) for name, value in stated} == asdict(Limits())


@pytest.mark.parametrize("opcode", [Opcode.PING, Opcode.PONG, Opcode.CONT])
def test_a_socket_is_cut_for_too_many_frames_that_are_no_message(server, opcode):
    frame = Frame(opcode, b"", fin=opcode is not Opcode.CONT).serialize(mask=True)
    with socket_of(Person(server).create()) as link:
        link.info()
        link.connection.socket.sendall(Frame(Opcode.TEXT, b"", fin=False).serialize(mask=True))
        link.connection.socket.sendall(frame * (UNREAD - 3))
        assert link.connection.ping().wait(20)
        link.connection.socket.sendall(frame * 100)
        with pytest.raises(ConnectionClosed):
            link.farewell()


def test_a_socket_may_send_any_number_of_messages(server):
    with socket_of(Person(server).create()) as link:
        assert all(link.move(0, "keep") for _ in range(10 * UNREAD))


@pytest.mark.parametrize(("method", "name"), [("GET", "setup"), ("POST", "import"), ("GET", "a/b")])
def test_a_page_of_another_release_is_told_to_reload(server, method, name):
    assert Person(server).send(method, f"api/ui/{name}").json()["code"] == "page_outdated"
