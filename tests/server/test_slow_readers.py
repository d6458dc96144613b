"""Sockets whose clients read slowly, or have stopped."""

import socket as network
from contextlib import contextmanager

import pytest
from websockets.frames import Frame, Opcode

from tests.server.pairs import pair, play
from tests.server.sockets import socket_of
from tests.servers import Server, eventually, patched

pytestmark = pytest.mark.slow

TALKATIVE = ("--limit", "chat=5000")
# It never pings, so only the unread messages can end a connection.
IMPATIENT = patched({"server.running.STUCK": 0.5, "server.running.PING": None})


@contextmanager
def narrow_socket(person):
    narrow = network.socket()
    narrow.setsockopt(network.SOL_SOCKET, network.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", person.server.port))
    with socket_of(person, sock=narrow, max_queue=1) as socket:
        yield socket


def flood(person):
    for _ in range(300):  # each update carries the last 30 lines, so these are 7 MB
        person.does("say", text="🃏" * 200)


def test_a_slow_reader_never_holds_up_a_table_and_skips_what_it_missed(tmp_path):
    with Server(tmp_path / "pakka.db", *TALKATIVE) as server:
        people = pair(server)
        with narrow_socket(people[1]) as slow, socket_of(people[0], max_queue=None) as quick:
            flood(people[0])
            play(people, 2)
            quick.reach(2)
            assert [frame["ply"] for frame in slow.reach(2)["frames"]] == [1, 2]
        assert len(slow.received) < len(quick.received)


def test_a_player_who_has_stopped_reading_is_soon_away(tmp_path):
    with Server(tmp_path / "pakka.db", *TALKATIVE, command=IMPATIENT) as server:
        host, guest = pair(server)
        with narrow_socket(guest):
            flood(host)
            eventually(lambda: not host.info()["seats"][1]["present"])


def test_a_stop_is_quiet_even_with_a_socket_that_cannot_finish_closing(tmp_path):
    with Server(tmp_path / "pakka.db", *TALKATIVE) as server:
        host, guest = pair(server)
        with narrow_socket(guest) as socket:
            flood(host)
            socket.connection.socket.sendall(Frame(Opcode.CLOSE, b"").serialize(mask=True))
            host.state()
            banner = server.output
            server.process.send_signal(2)
            assert (server.process.wait(20), server.output) == (0, banner)
