"""Killing a server at random moments under load, and checking its log against what it promised."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from threading import Event
from typing import NamedTuple

import httpx
from websockets.exceptions import WebSocketException

from pakka.server.store.database import Database
from pakka.server.store.opening import open_database
from pakka.service.live.commit import replay_rows
from pakka.service.tables.entries import Moved, decode
from tests.server.sockets import socket_of
from tests.servers import Person, Server, eventually


class Outcome(NamedTuple):
    acknowledged: int
    cut_off: int  # moves whose first sending got no reply
    lost: int  # acknowledged, but not in the log at that ply
    extra: int  # in the log beyond those that were acknowledged


class Player:
    """Plays Rassi against bots, by socket and by POST, and sends again whatever gets no reply."""

    def __init__(self, server, seed):
        self.person, self.random = Person(server), Random(seed)
        self.acknowledged, self.cut_off = {}, 0  # by table: (ply, move)

    def play(self, stop):
        while not stop.is_set():
            persist(lambda: self.person.create("rassi", rules={"players": 3}))
            persist(self.person.start)
            moves = self.acknowledged[self.person.table] = []
            while not stop.is_set() and (state := persist(self.person.in_turn))["status"] != "over":
                moves.append(
                    self._move(state["ply"], self.random.choice(state["view"]["legal_moves"]))
                )

    def _move(self, ply, move):
        try:
            self.random.choice((self._post, self._send_on_socket))(ply, move)
        except (httpx.TransportError, WebSocketException, OSError):
            self.cut_off += 1
            persist(lambda: self._post(ply, move))
        return ply, move

    def _post(self, ply, move):
        reply = self.person.move(ply, move)
        assert reply.status_code == 200, reply.text

    def _send_on_socket(self, ply, move):
        with socket_of(self.person) as socket:
            assert socket.move(ply, move) is None


def persist(request):
    give_up = time.monotonic() + 90
    while True:
        try:
            return request()
        except httpx.TransportError:
            assert time.monotonic() < give_up
            time.sleep(0.1)


def answered(player):
    return sum(map(len, list(player.acknowledged.values())))


def wait_for_moves(crowd, random):
    """Every table must go on after a restart. Then the kill finds the server busy."""
    goals = {player: answered(player) + random.randint(1, 3) for player in crowd}
    eventually(lambda: all(answered(player) >= goal for player, goal in goals.items()), seconds=80)
    time.sleep(random.uniform(0, 0.02))


def survive(database, kills, players=8):
    random, stop = Random(1), Event()
    with Server(database) as server, ThreadPoolExecutor(players) as pool:
        crowd = [Player(server, seed) for seed in range(players)]
        playing = [pool.submit(player.play, stop) for player in crowd]
        try:
            for _ in range(kills):
                wait_for_moves(crowd, random)
                server.restart()
        finally:
            stop.set()
        for each in playing:
            each.result()
    promised = {(t, *move) for p in crowd for t, moves in p.acknowledged.items() for move in moves}
    with closing(Database(open_database(str(database)))) as store:
        logged = {
            move for p in crowd for table in p.acknowledged for move in own_moves(store, table)
        }
    cut_off = sum(player.cut_off for player in crowd)
    return Outcome(len(promised), cut_off, len(promised - logged), len(logged - promised))


def own_moves(store, table_id):
    log = store.read(table_id)
    for row, table in zip(log, replay_rows(table_id, None, log), strict=True):
        if isinstance(entry := decode(row.entry), Moved) and not entry.by_bot:
            yield table_id, table.play.ply - 1, entry.move
