"""Sockets and polls: catching up, presence and leaving."""

import json

import pytest

from tests.server.pairs import pair, play
from tests.server.sockets import socket_of
from tests.servers import Person, Server, eventually


def test_every_move_arrives_once_and_a_rounds_end_comes_with_its_closing_view(server):
    people = pair(server, limit=200)
    with socket_of(people[0]) as socket:
        assert socket.reach(0)["jump"]
        play(people, 17)
        socket.reach(17)
    assert [frame["ply"] for frame in socket.frames] == [*range(18)]
    (last,) = (frame for frame in socket.frames if frame["closing"])
    assert (last["closing"]["round"], last["closing"]["hand"], last["view"]["round"]) == (1, [], 2)
    assert [event["type"] for event in last["events"]] == [
        "played",
        "trick_won",
        "round_ended",
        "dealt",
    ]


def test_c1_a_reader_resumes_from_its_cursor_by_socket_or_by_poll(server):
    people = pair(server)
    cursor = people[0].call("updates")
    play(people, 3)
    polled = people[0].call("updates", ply=cursor["ply"], stamp=cursor["stamp"])
    with socket_of(people[0], cursor) as socket:
        assert socket.reach(0) == polled
    assert ([frame["ply"] for frame in polled["frames"]], polled["jump"]) == ([1, 2, 3], False)


def test_a_reader_that_is_far_behind_or_has_seen_an_undo_jumps_to_the_present(server):
    host = Person(server).create(rules={"target": 1}).start()
    first = host.call("updates")
    host.play_out()
    with socket_of(host, first | {"ply": 0}) as socket:
        assert socket.reach(0)["jump"]
        host.does("undo")
        assert socket.until(lambda update: update["frames"])["jump"]
    assert [frame["view"]["turn"] for frame in socket.frames] == [None, 0]


def test_c2_an_old_sockets_end_does_not_mark_the_seat_away(server):
    host = Person(server).create()
    stays, goes = host.invite("Eero"), host.invite("Liisa")
    with socket_of(host) as watching, socket_of(stays) as new:
        new.info()
        for person in (stays, goes):
            with socket_of(person) as old:
                old.info()
        seats = watching.info(lambda table: not table["seats"][2]["present"])["seats"]
    assert seats[1]["present"]


def test_a_claimed_seat_shows_its_cards_to_the_new_browser_and_no_longer_to_the_old(server):
    host, guest = pair(server)
    hand = guest.state()["view"]["hand"]
    tablet = Person(server, "Eero", host.table, host.call("token")["token"])
    tablet.does("claim", seat=1, name="Eero")
    with socket_of(guest) as old, socket_of(tablet) as new:
        new.info()
        guest.does("decide", member=old.info()["claims"][0]["member"], approve=True)
        new.info(lambda table: table["seat"] == 1)
        old.info(lambda table: table["seat"] is None)
    assert [frame["view"]["hand"] for frame in new.frames] == [[], hand]
    assert [frame["view"]["hand"] for frame in old.frames] == [hand, []]


def test_a_socket_that_falls_quiet_after_a_move_gets_an_empty_update(server):
    people = pair(server)
    with socket_of(people[0]) as socket:
        socket.reach(0)
        play(people)
        moved = socket.reach(1)
        silence = 6.5  # seconds, after which the browser gives a socket up
        assert json.loads(socket.connection.recv(silence)) == moved | {"frames": []}


def test_a_socket_is_told_why_it_is_closed(server):
    host = Person(server).create()
    for person, code in (
        (Person(server, table=host.table, token="guess"), "bad_token"),
        (Person(server, table="0" * 32), "no_table"),
        (Person(server, table=host.table, token=7), "bad_message"),
    ):
        with socket_of(person) as socket:
            assert socket.farewell() == code


@pytest.mark.slow
def test_a_stop_is_quiet_even_with_readers_waiting(tmp_path):
    with Server(tmp_path / "pakka.db") as server, socket_of(Person(server).create()) as socket:
        socket.info()
        banner = server.output
        server.process.send_signal(2)
        eventually(lambda: server.process.poll() is not None)
        assert (server.process.returncode, server.output) == (0, banner)
