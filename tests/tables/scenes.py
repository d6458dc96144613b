"""A table without a store or a server, and a clock that the test turns. A person is their name."""

import pytest

from pakka.errors import PakkaError
from pakka.games import find_game
from pakka.tables import controls, lobby, turns
from pakka.tables.asking import Asking
from pakka.tables.entries import decode, encode
from pakka.tables.fold import unfold
from pakka.tables.identity import new_id
from pakka.tables.store.rows import Append


class Scene:
    def __init__(self, *names, game="ristiklappi", pace="normal", bots=None, **options):
        self.now, self.present, self.table, self.appends = 1000.0, set(names), None, []
        self.id, game = new_id(), find_game(game)
        self.log(lobby.opening(game, game.rules(options), pace, bots or {}, names[0], names[0]))
        self.host = names[0]
        for name in names[1:]:
            self.join(name)

    def log(self, entries):
        """Through the stored form, so that every entry that a test makes is shown to survive it."""
        if entries:
            stored = [(self.now, decode(encode(entry))) for entry in entries]
            steps = list(unfold(self.id, self.table, stored))
            self.appends.append(Append(self.table, entries, steps))
            self.table = steps[-1]
        return entries

    def whole(self):
        """All that has happened, as one commit."""
        entries = [entry for append in self.appends for entry in append.entries]
        return Append(None, entries, [step for append in self.appends for step in append.steps])

    def asking(self, name):
        return Asking(self.table, name, self.present)

    def join(self, name):
        return self.log(lobby.join(self.asking(name), name))

    def start(self):
        self.log(lobby.start(self.asking(self.host)))
        return self

    def does(self, name, action):
        return self.log(controls.decide(self.asking(name), action))

    def refused(self, name, action):
        with pytest.raises(PakkaError) as refusal:
            self.does(name, action)
        assert refusal.value.message("fi")
        return refusal.value.code

    def wait(self, seconds):
        self.now += seconds
        return self.log(turns.unprompted(self.table, self.present, self.now))

    def move(self):
        """Whoever is in turn plays."""
        holder = self.table.holder(self.table.turn)
        if holder is None:
            return self.wait(10)
        move = self.table.position.round.legal_moves[-1]
        return self.log(turns.move(self.asking(holder.person), self.table.ply, move))

    def play_until(self, condition):
        while not condition(self.table):
            assert self.move()

    def turn_of(self, name):
        self.play_until(lambda table: table.turn == table.seat_of(name))

    @property
    def seats(self):
        """Each seat as its person, its bot, or "person+bot"."""
        names = (self.table.holder(n) for n in range(len(self.table.seats)))
        parts = (
            (who and who.name, seat.bot) for who, seat in zip(names, self.table.seats, strict=True)
        )
        return ["+".join(filter(None, each)) for each in parts]

    def number(self, name):
        return self.table.member(name).id
