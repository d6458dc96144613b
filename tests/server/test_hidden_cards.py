"""H1 on the wire: two tables whose decks differ only in cards that a reader never sees."""

import json
import re
import time
from contextlib import closing
from dataclasses import replace

import pytest

import pakka
from pakka.engine.cards import MOVES
from pakka.engine.match import position_of
from pakka.server.store.database import Database
from pakka.server.store.opening import open_database
from pakka.service.identity import Tokens
from pakka.service.tables import lobby
from tests.server.sockets import socket_of
from tests.servers import Person
from tests.service.scenes import Scene
from tests.twins import twin

MOVES_PLAYED = 14
VARYING = re.compile(r'[0-9a-f]{32}|"[A-Z]{8}"|"(updated|started)": [^,}]+')  # ids, codes, times


def position_for(game, options, who):
    """A match some moves into a round, and the seat of the reader."""
    match, bot = pakka.new_match(game, seed=3, **options), pakka.bot("random", seed=3)
    while len(position_of(match).moves) != MOVES_PLAYED or (
        who == "out" and max(match.scores) < 10
    ):
        match = match.play(bot.choose(match.view(match.turn)))
    return match, {"player": 1, "spectator": None, "out": match.scores.index(max(match.scores))}[
        who
    ]


def seat_everyone(server, match):
    """A table of people at the start of the match's running round."""
    record = position_of(match).record()
    *earlier, running = record.rounds
    with closing(Database(open_database(str(server.database)))) as store:
        signer = Tokens(store.secret())
        tokens = [signer.issue() for _ in match.scores]
        options = json.loads(match.dumps())["rules"]
        scene = Scene(*map(signer.person, tokens), game=record.game, **options)
        scene.now = time.time()
        renamed = (
            lobby.arrival(scene.context(signer.person(t)), f"P{n}") for n, t in enumerate(tokens)
        )
        scene.log([*renamed])
        start = replace(record, rounds=(*earlier, running._replace(moves=())))
        scene.log([lobby.started_from(start)])
        assert store.append([scene.whole()])
    return [Person(server, table=scene.id, token=token) for token in tokens]


def all_received(server, match, seat):
    people = seat_everyone(server, match)
    reader = Person(server, table=people[0].table) if seat is None else people[seat]
    for person in people:
        person.state()  # so that everyone is present from the start
    received = []
    with socket_of(reader) as socket:
        socket.reach(0)
        for ply, move in enumerate(position_of(match).moves):
            view = reader.state()["view"]
            if view["legal_moves"] or ply == 0:
                barred = [each for each in MOVES if each not in view["legal_moves"]]
                received += [reader.move(ply, each).json() for each in barred[ply % 3 :: 3]]
                if reader.token:
                    received += [socket.move(ply, each) for each in barred[ply % 3 :: 3]]
            assert people[view["turn"]].move(ply, move).is_success
            socket.reach(ply + 1)
            received.append(reader.state(after=ply))
        received += [socket.frames, socket.received[0]]
    for path in ("api/tables", "api/tables/ID/record"):
        received.append(reader.send("GET", path).json())
    received.append(reader.request("updates").json())
    received.append(reader.tries("undo").json())
    return VARYING.sub("", json.dumps(received))


@pytest.mark.parametrize(
    ("game", "options", "who"),
    [
        ("ristiklappi", {}, "player"),
        ("ristiklappi", {}, "spectator"),
        ("rassi", {"players": 3, "limit": 10}, "player"),
        ("rassi", {"players": 3, "limit": 10}, "spectator"),
        ("rassi", {"players": 4, "limit": 10}, "out"),
    ],
)
def test_h1_everything_sent_on_sockets_and_http_is_the_same(server, game, options, who):
    match, seat = position_for(game, options, who)
    other = twin(match, seat)
    assert position_of(other).round.hands != position_of(match).round.hands
    assert all_received(server, match, seat) == all_received(server, other, seat)


def test_h1_the_comparison_notices_a_seat_whose_own_cards_differ(server):
    match, seat = position_for("ristiklappi", {}, "player")
    other = twin(match, seat)
    changed = next(n for n in range(4) if match.view(n).hand != other.view(n).hand)
    assert all_received(server, match, changed) != all_received(server, other, changed)
