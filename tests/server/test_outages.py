"""Stops, crashes, a full disk, and a database that is down, locked, hung or deleted."""

import resource
import shutil
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.server.crashes import survive
from tests.server.pairs import next_move, pair, play, refusal
from tests.server.sockets import socket_of
from tests.servers import Person, Server, eventually, patched

pytestmark = pytest.mark.slow

IMPATIENT = patched({"server.store.sql_store.DEADLINE": 1.5, "server.store.sqlite.LOCK_WAIT": 0.2})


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
            assert refusal(mover.send("GET", "healthz")) == (503, "unavailable")
        finally:
            mend_it()
        assert mover.state()["ply"] == ply
        assert mover.send("GET", "healthz").status_code == 200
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
        host, guest = pair(one)
        refused_then_accepted((host, guest.via(two)), postgres.stop, postgres.start)


@pytest.mark.extended
def test_a_hung_postgresql_holds_up_no_reply_and_no_stop(postgres):
    with Server(postgres.new_database(), command=IMPATIENT) as server:
        people = pair(server)
        mover, ply, legal = next_move(people)
        with postgres.hung():
            assert refusal(mover.move(ply, legal[0])) == (503, "unavailable")
            assert refusal(mover.send("GET", "healthz")) == (503, "unavailable")
        eventually(lambda: mover.move(ply, legal[0]).is_success)
        assert mover.state()["ply"] == ply + 1
        with postgres.hung():
            assert server.stop(signal.SIGTERM) == 0


def locked(path):
    connection = sqlite3.connect(path, check_same_thread=False)
    connection.execute("BEGIN IMMEDIATE")
    return closing(connection)


def test_a_locked_file_refuses_the_move_and_play_resumes(tmp_path):
    with Server(tmp_path / "pakka.db", command=IMPATIENT) as server, ExitStack() as lock:
        refused_then_accepted(
            pair(server), lambda: lock.enter_context(locked(server.database)), lock.close
        )


def test_a_read_does_not_wait_for_a_move_that_waits(tmp_path):
    patient = patched({"server.store.sql_store.DEADLINE": 99, "server.store.sqlite.LOCK_WAIT": 99})
    with Server(tmp_path / "pakka.db", command=patient) as server, ThreadPoolExecutor(3) as pool:
        mover, ply, legal = next_move(pair(server))
        with locked(server.database):
            resends = [pool.submit(mover.move, ply, legal[0]) for _ in range(3)]
            assert [mover.state()["ply"] for _ in range(20)] == [ply] * 20
            assert not any(each.done() for each in resends)
        assert [each.result().json() for each in resends] == [{"ply": ply + 1}] * 3


@pytest.mark.parametrize("name", ["pakka.db", "pakka.db-wal"])
def test_no_move_is_acknowledged_while_a_file_is_gone(tmp_path, name):
    place, elsewhere = tmp_path / name, tmp_path / "elsewhere"
    with Server(tmp_path / "pakka.db") as server:
        refused_then_accepted(
            pair(server), lambda: place.rename(elsewhere), lambda: elsewhere.rename(place)
        )
        assert f"{name} has been deleted, moved or replaced" in server.output


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=str)
def test_after_a_stop_the_file_alone_holds_every_move(tmp_path, stop, request):
    # Under nohup the server would inherit that a hang-up is ignored, and rightly go on.
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, before))
    with Server(tmp_path / "pakka.db") as server:
        people = pair(server)
        play(people, 3)
        assert server.stop(stop) == 0
    shutil.copy(server.database, tmp_path / "copy.db")
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT max(ply) FROM pakka_log").fetchone() == (3,)
