"""The quick update for one move says exactly what the full one would."""

import json
from contextlib import closing
from dataclasses import asdict
from types import SimpleNamespace

import pytest

import pakka
from pakka.tables import actions as a
from pakka.tables import pacing
from pakka.tables.hall import Hall
from pakka.tables.live import Live
from pakka.tables.store.database import open_database
from pakka.tables.store.logs import Store
from pakka.web.caller import Caller
from pakka.web.reader import Reader
from tests.tables.scenes import Scene
from tests.variants import VARIANTS


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with closing(Store(open_database(str(tmp_path_factory.mktemp("hall") / "pakka.db")))) as store:
        yield Hall(store)


class Twins:
    """Two readers for one person, of which only the first may take the quick way."""

    def __init__(self, hall, live, person):
        caller = Caller(hall, None, None, "", None, person)
        self.readers = [Reader(caller, live, None, "") for _ in range(2)]
        assert not self.compare()

    def compare(self):
        """Gives whether there was a quick update."""
        first, second = self.readers
        quick = first.one_move()
        assert json.loads(quick or first.update()) == json.loads(second.update())
        return quick is not None


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_seat_and_a_spectator_are_told_the_same_either_way(hall, variant, monkeypatch):
    game, options = VARIANTS[variant]
    rules = asdict(pakka.new_match(game, **options).view(None).rules)
    scene = Scene("Aino", "Eero", game=game, **rules)
    monkeypatch.setattr(pacing, "time", SimpleNamespace(time=lambda: scene.now))
    for number in range(2, len(scene.table.seats)):
        scene.join(f"Guest {number}")
    scene.does("Aino", a.SetTiming(type="set_timing", pace="normal", clock=30))
    live = Live([scene.start().table])
    everyone = [Twins(hall, live, person) for person in (*scene.seats, None)]
    while scene.table.position.standing.number < 3 and scene.table.status == "playing":
        scene.move()
        live.advance(scene.appends[-1].steps)
        ended_round = scene.table.position.moves == () or scene.table.status == "over"
        assert [twins.compare() for twins in everyone] == [not ended_round] * len(everyone)


def test_anything_more_than_one_move_takes_the_full_way(hall):
    scene = Scene("Aino").start()
    scene.turn_of("Aino")
    live = Live([scene.table])
    twins = Twins(hall, live, "Aino")

    def quick_after(*changes):
        scene.appends.clear()
        for change in changes:
            change()
        live.advance(step for append in scene.appends for step in append.steps)
        return twins.compare()

    def say():
        scene.does("Aino", a.Say(type="say", text="hei"))

    assert not quick_after()
    assert quick_after(scene.move)
    assert not quick_after(lambda: scene.does("Aino", a.Undo(type="undo")))
    assert not quick_after(say, scene.move)
    assert not quick_after(scene.move, scene.move)
    assert not quick_after(scene.move, live.presence_changed)
