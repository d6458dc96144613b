"""A server that reports on its own insides: which way moves take, and what it lets go of."""

import sys

import pytest

from tests.servers import Server, eventually
from tests.web.pairs import next_move, pair
from tests.web.sockets import socket_of

WATCHED = """
import gc
from websockets.server import ServerProtocol
from pakka.cli import main
from pakka.web.reader import Reader
from pakka.web.scribe import Scribe

def report(kind, name, word):
    method = getattr(kind, name, lambda _: None)
    setattr(kind, name, lambda *given: print(word, flush=True) or method(*given))

report(ServerProtocol, "receive_data", "PARSED")
report(Scribe, "update", "QUICK")
report(Reader, "__del__", "FREED")
gc.disable()
gc.collect = lambda generation=2: generation == 1 and print("COLLECTED", flush=True)
main()
"""


@pytest.fixture
def watched(tmp_path):
    with Server(tmp_path / "pakka.db", command=(sys.executable, "-c", WATCHED)) as server:
        yield server


def test_a_lone_move_takes_the_quick_ways_and_a_closed_socket_leaves_no_cycle(watched):
    mover, ply, _ = next_move(pair(watched))
    with socket_of(mover) as socket:
        socket.reach(ply)
        parsed = watched.output.count("PARSED")
        socket.send(ply, "keep")
        socket.reach(ply + 1)
        assert (watched.output.count("PARSED"), watched.output.count("QUICK")) == (parsed, 1)
    eventually(lambda: "FREED" in watched.output and "COLLECTED" in watched.output)
