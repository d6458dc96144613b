"""Two servers on one database, of each kind."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.commands import pakka_here
from tests.server.pairs import next_move, pair, play
from tests.server.sockets import socket_of
from tests.servers import Person, Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def servers(new_database):
    database = new_database()
    with Server(database) as one, Server(database) as two:
        yield one, two


def race(servers, moves):
    """The statuses of `moves`, sent to the two processes at once, and the events that followed."""
    people = pair(servers[0])
    play(people, 2)
    mover, ply, _ = next_move([person.via(servers[1]) for person in people])
    with ThreadPoolExecutor(2) as pool:
        replies = pool.map(lambda server, move: mover.via(server).move(ply, move), servers, moves)
        return [reply.status_code for reply in replies], mover.state(after=ply)["events"]


def test_of_two_different_moves_sent_at_once_exactly_one_is_accepted(servers):
    for _ in range(6):
        statuses, (event,) = race(servers, ["keep", "swap"])
        assert statuses == ([409, 200] if event["swapped"] else [200, 409])


def test_the_same_move_sent_to_both_is_played_once(servers):
    for _ in range(6):
        statuses, events = race(servers, ["keep", "keep"])
        assert (statuses, len(events)) == ([200, 200], 1)


def test_a_move_on_a_socket_is_one_with_its_resending_to_the_other_process(servers):
    people = pair(servers[0])
    mover, ply, _ = next_move(people)
    with socket_of(mover) as socket:
        socket.reach(ply)
        socket.send(ply, "keep")
        assert mover.via(servers[1]).move(ply, "keep").status_code == 200
        assert socket.answer() is None
    assert mover.state()["ply"] == ply + 1


def test_requests_may_go_to_either_process_in_any_order(servers):
    host = Person(servers[0]).create("rassi", rules={"players": 3, "limit": 10})
    host.via(servers[1]).start()
    while (state := host.via(servers[0]).in_turn())["status"] != "over":
        assert (
            host.via(servers[state["ply"] % 2])
            .move(state["ply"], state["view"]["legal_moves"][0])
            .is_success
        )
    assert host.via(servers[1]).state()["view"] == state["view"]


def test_a_socket_hears_of_moves_chat_and_presence_on_the_other_process(servers):
    host = Person(servers[0]).create("rassi", rules={"players": 2})
    with socket_of(host) as socket:
        socket.info()
        guest = host.via(servers[1]).invite("Eero")
        socket.info(lambda table: table["seats"][1]["present"])
        guest.does("say", text="Hei!")
        assert socket.info(lambda table: table["chat"])["chat"][0]["text"] == "Hei!"
        play((host.via(servers[1]).start(), guest), 3)
        socket.reach(3)
    assert [frame["ply"] for frame in socket.frames] == [0, 1, 2, 3]


def test_a_host_backs_up_and_deletes_while_serving(servers, tmp_path, capsys):
    people = pair(servers[0])
    play(people, 5)
    before, database = people[0].state(), servers[0].database
    assert pakka_here(capsys, "backup", tmp_path / "copy.db", "--db", database).status == 0
    with socket_of(people[1].via(servers[1])) as socket:
        socket.info()
        link = f"{servers[0].url}#/t/{people[0].table}"
        assert pakka_here(capsys, "delete", link, "--db", database).status == 0
        assert socket.farewell() == "no_table"
    assert people[0].send("GET", "api/tables/ID").status_code == 404
    with Server(tmp_path / "copy.db") as restored:
        assert people[0].via(restored).state() == before
