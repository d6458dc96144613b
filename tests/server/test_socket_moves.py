"""Moves sent on a socket, as the browser sends them."""

import pytest

from tests.server.pairs import next_move, pair
from tests.server.sockets import socket_of
from tests.servers import Person


def test_a_move_is_answered_and_reaches_everyone_once(server):
    people = pair(server)
    with socket_of(people[0]) as first, socket_of(people[1]) as second:
        for socket in (first, second):
            socket.reach(0)
        for _ in range(20):
            mover, ply, legal = next_move(people)
            assert (first, second)[people.index(mover)].move(ply, legal[0]) is None
        for socket, person in zip((first, second), people, strict=True):
            if socket.frames[-1]["ply"] < 20:
                socket.reach(20)
            assert [frame["ply"] for frame in socket.frames] == [*range(21)]
            assert socket.frames[-1]["view"].items() >= person.state()["view"].items()


def test_moves_are_answered_in_order_and_as_by_post(server):
    people = pair(server)
    mover, ply, _ = next_move(people)
    tries = [(ply, "9Z"), (ply + 1, "keep"), (ply, "keep"), (ply, "keep"), (ply, "swap")]
    with socket_of(mover) as socket:
        for each in tries:
            socket.send(*each)
        answers = [socket.answer() for _ in tries]
    codes = [answer and answer["code"] for answer in answers]
    assert codes == ["unknown_move", "stale_ply", None, None, "stale_ply"]
    assert answers[-1] == mover.move(ply, "swap").json()
    assert mover.state()["ply"] == ply + 1


def test_only_the_seat_in_turn_can_move(server):
    people = pair(server)
    mover, ply, _ = next_move(people)
    stranger = Person(server, table=mover.table, token=mover.call("token")["token"])
    for person, code in ((people[1 - people.index(mover)], "not_your_turn"), (stranger, "no_seat")):
        with socket_of(person) as socket:
            assert socket.move(ply, "keep")["code"] == code
    with socket_of(Person(server, table=mover.table)) as socket:
        socket.send(ply, "keep")
        assert socket.farewell() == "no_token"
    assert mover.state()["ply"] == ply


@pytest.mark.parametrize("message", ["", "{", b"{}", '{"ply": -1, "move": "keep"}', '{"ply": 0}'])
def test_a_message_that_is_no_move_ends_the_socket(server, message):
    with socket_of(Person(server).create()) as socket:
        socket.connection.send(message)
        assert socket.farewell() == "bad_message"


def test_text_beyond_ascii_is_read(server):
    mover, ply, _ = next_move(pair(server))
    with socket_of(mover) as socket:
        socket.reach(ply)
        socket.connection.send('{"ply": 0, "move": "ässä"}')
        assert socket.answer()["params"] == {"text": "'ässä'"}


def test_a_move_is_played_even_if_its_socket_closes_at_once(server):
    people = pair(server)
    mover, ply, _ = next_move(people)
    with socket_of(people[1 - people.index(mover)]) as watching:
        watching.reach(ply)
        with socket_of(mover) as socket:
            socket.reach(ply)
            socket.send(ply, "keep")
        assert watching.reach(ply + 1)["frames"][-1]["events"][0]["type"] == "answered"
