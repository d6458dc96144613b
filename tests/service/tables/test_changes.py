"""Carrying out a decision: it depends on its context alone, and plays each move once."""

import cProfile

from pakka.engine.position import Position
from pakka.service.tables import actions as a
from pakka.service.tables import turns
from pakka.service.tables.changes import carry_out
from pakka.service.tables.entries import Moved
from tests.service.scenes import Scene


def whole_log(seed):
    scene = Scene("Aino", game="rassi", limit=10, bots={1: "random"}, seed=seed).start()
    scene.play_until(lambda table: table.play.winners)
    scene.does("Aino", a.Rematch())
    scene.rematch()
    return scene.whole().log


def test_the_same_time_and_chance_give_the_same_codes_decks_and_bots_moves():
    assert whole_log(seed=1) == whole_log(seed=1) != whole_log(seed=2)


def carried_out(context, decide, repeat):
    """The new entries, and how many times the rules were asked to play a move."""
    with cProfile.Profile() as profile:
        log, _ = carry_out(context, decide, lambda: repeat)
    calls = sum(
        each.callcount for each in profile.getstats() if each.code is Position.play.__code__
    )
    return [entry for _, entry in log], calls


def test_a_persons_move_is_played_once():
    scene = Scene("Aino").start()
    scene.turn_of("Aino")
    ply, move = scene.table.play.ply, scene.table.play.view(0).legal_moves[0]
    done = carried_out(scene.context("Aino"), lambda context: turns.move(context, ply, move), False)
    assert done == ([Moved(0, move)], 1)


def test_bots_play_each_move_once_through_a_whole_match():
    scene = Scene("Aino", pace="instant", target=3, seed=1).start()
    scene.does("Aino", a.StandIn(0))
    moves, calls = carried_out(scene.context(""), turns.due_entries, True)
    assert calls == len(moves)
    assert any(each.deck for each in moves[:-1])
    assert moves[-1].deck is None
