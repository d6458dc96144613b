"""Crashes, a full disk and a database that is down."""

import resource
import sys

import pytest

from tests.server.crashes import survive
from tests.server.pairs import next_move, pair, play, refusal
from tests.server.sockets import socket_of
from tests.servers import Person, Server, eventually

pytestmark = pytest.mark.slow


def test_c4_kills_under_load_lose_no_acknowledged_move_and_double_none(new_database):
    outcome = survive(new_database(), kills=3, players=4)
    assert outcome.acknowledged > 0
    assert (outcome.lost, outcome.extra) == (0, 0)


def test_c4_a_bot_whose_process_died_moves_unprompted(new_database):
    database = new_database()
    with Server(database) as doomed, Server(database) as heir:
        host = Person(doomed).create(pace="fast").start()
        state = host.in_turn()
        host.move(state["ply"], state["view"]["hand"][0])
        doomed.kill()
        # The list is read from the database, and does not bring the table into memory.
        eventually(lambda: host.via(heir).ask("GET", "api/tables")[0]["turn"] == 0)
        assert len(host.via(heir).state()["view"]["tricks"]) == 1


def refused_then_accepted(people, break_it, mend_it):
    mover, ply, legal = next_move(people)
    with socket_of(mover) as socket:
        socket.reach(ply)
        break_it()
        try:
            assert refusal(mover.move(ply, legal[0])) == (503, "unavailable")
            assert socket.move(ply, legal[0])["code"] == "unavailable"
        finally:
            mend_it()
        assert mover.state()["ply"] == ply
        play(people, 2)
        socket.reach(ply + 2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk_refuses_the_move_and_play_resumes(tmp_path):
    with Server(tmp_path / "pakka.db") as server:

        def room(size):
            resource.prlimit(
                server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
            )

        refused_then_accepted(
            pair(server), lambda: room(4096), lambda: room(resource.RLIM_INFINITY)
        )
        assert "Cannot use the database" in server.output


def test_a_database_that_is_down_refuses_the_move_and_play_resumes(postgres):
    database = postgres.new_database()
    with Server(database) as one, Server(database) as two:

        def stop():
            postgres.stop()
            assert refusal(Person(one).send("GET", "healthz")) == (503, "unavailable")

        host, guest = pair(one)
        refused_then_accepted((host, guest.via(two)), stop, postgres.start)
        assert Person(one).send("GET", "healthz").status_code == 200
