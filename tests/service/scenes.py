"""A table without a store or a server, and a clock that the test turns. A person is their name."""

from random import Random

import pytest

from pakka.engine.errors import PakkaError
from pakka.engine.registry import find_game
from pakka.service.identity import new_id
from pakka.service.live.commit import commit_of, dated, prepare, replay_rows
from pakka.service.store import Append
from pakka.service.table_info import table_info
from pakka.service.tables import actions as a
from pakka.service.tables import controls, lobby, turns
from pakka.service.tables.changes import carry_out
from pakka.service.tables.context import Context
from pakka.service.tables.settings import Settings


class Scene:
    def __init__(self, *names, game="ristiklappi", pace="normal", bots=None, seed=None, **options):
        self.now, self.present, self.table, self.appends = 1000.0, set(names), None, []
        self.id, game = new_id(), find_game(game)
        self.last_seen, self.random = {}, Random(seed)
        settings = Settings(game, game.rules(options), pace)
        self.open(lobby.opening(settings, bots or {}, names[0], names[0][:24], 0, self.random))
        self.host = names[0]
        for name in names[1:]:
            self.join(name)

    def open(self, entries):
        self.table = None
        self.keep(prepare(self.id, None, dated(self.now, entries)))

    def log(self, entries):
        return self.decide(lambda _context: entries)

    def decide(self, decision, repeat=False):
        log, tables = carry_out(self.context(""), decision, lambda: repeat)
        if log:
            self.keep(commit_of(self.table, log, tables))
        return [entry for _, entry in log]

    def keep(self, commit):
        """Through the stored form, so that every entry that a test makes is shown to survive it."""
        self.appends.append(commit.append)
        *_, self.table = replay_rows(self.id, self.table, commit.append.log)
        assert self.table == commit.tables[-1]

    def whole(self):
        """All that has happened, as one commit."""
        log = [row for append in self.appends for row in append.log]
        return Append(self.appends[-1].table, log, self.table.roster.ever_seated)

    def context(self, name):
        def last_seen(person):
            return self.last_seen.get(person, self.now)

        return Context(self.table, name, self.present, last_seen, self.now, self.random)

    def info(self, name):
        return table_info(self.context(name))

    def away(self, name, seconds=0):
        """The person's browser loses its connection, and that many seconds pass."""
        self.present.remove(name)
        self.last_seen[name] = self.now
        self.now += seconds

    def rematch(self):
        """Go on to the next table, and give the one that is left behind."""
        old = self.table
        self.open(lobby.rematch_opening(self.context("")))
        return old

    def join(self, name):
        return self.log(lobby.join(self.context(name), name[:24]))

    def start(self):
        self.log(lobby.start(self.context(self.host)))
        return self

    def does(self, name, action):
        return self.log(controls.decide(self.context(name), action))

    def claim(self, person, seat, name=None):
        """The person asks for a seat. Gives the action that would let them have it."""
        self.does(person, a.Claim(seat, name))
        return a.Decide(self.number(person), approve=True)

    def say(self, text):
        """The host says something. Gives the rows to store, in place of keeping them."""
        self.does(self.host, a.Say(text=text))
        return self.appends.pop()

    def refused(self, name, action):
        with pytest.raises(PakkaError) as refusal:
            self.does(name, action)
        assert refusal.value.message("fi")
        return refusal.value.code

    def wait(self, seconds):
        self.now += seconds
        return self.decide(turns.due_entries, repeat=True)

    def move(self):
        """Whoever is in turn plays."""
        holder = self.table.roster.holder(self.table.play.turn)
        if holder is None:
            return self.wait(10)
        move = self.table.play.position.round.legal_moves[-1]
        return self.log(turns.move(self.context(holder.person), self.table.play.ply, move))

    def play_until(self, condition):
        while not condition(self.table):
            assert self.move()

    def turn_of(self, name):
        self.play_until(lambda table: table.play.turn == table.roster.seat_of(name))

    @property
    def seats(self):
        """Each seat as its person, its bot, or "person+bot"."""
        names = (self.table.roster.holder(n) for n in range(len(self.table.roster.seats)))
        parts = (
            (who and who.name, seat.bot)
            for who, seat in zip(names, self.table.roster.seats, strict=True)
        )
        return ["+".join(filter(None, each)) for each in parts]

    def number(self, name):
        return self.table.roster.member(name).id


def in_phase(status):
    """Aino, Eero and Liisa, at a short match that has come that far."""
    scene = Scene("Aino", "Eero", "Liisa", target=1)
    if status != "lobby":
        scene.start().play_until(lambda table: table.play.status == status)
    return scene
