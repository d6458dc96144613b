"""Pausing, ending and finishing a match."""

import pytest

from pakka.engine.errors import PakkaError
from pakka.service.tables import actions as a
from pakka.service.tables import due_times
from tests.service.scenes import Scene, in_phase

DAY = 24 * 3600
END = a.End()
FINISH = a.Finish()


def pause(paused):
    return a.Pause(paused=paused)


def test_anyone_can_pause_and_then_neither_people_nor_bots_move():
    scene = in_phase("playing")
    scene.play_until(lambda table: table.play.turn == 3)
    scene.does("Liisa", pause(True))
    assert not scene.wait(DAY)
    scene.does("Eero", pause(False))
    scene.turn_of("Aino")
    scene.does("Liisa", pause(True))
    with pytest.raises(PakkaError, match="paused"):
        scene.move()


def test_the_host_ends_a_match_with_the_standings_as_they_are():
    scene = Scene("Aino", "Eero", game="rassi").start()
    scene.play_until(lambda table: any(table.play.position.state.scores))
    scores = scene.table.play.position.state.scores
    assert scene.refused("Eero", END) == "host_only"
    scene.does("Aino", END)
    assert (scene.table.play.status, due_times.due(scene.table)) == ("over", None)
    views = [scene.table.play.view(seat) for seat in range(4)]
    assert {(view.scores, view.turn, view.legal_moves) for view in views} == {(scores, None, ())}


def test_s5_one_button_finishes_when_only_bots_remain():
    while True:  # until the person is not among the last two
        scene = Scene("Aino", game="rassi", players=9, limit=10, pace="slow").start()
        assert scene.refused("Aino", FINISH) == "people_still_in"
        scene.play_until(lambda table: table.only_bots_left or table.play.winners)
        if scene.table.only_bots_left:
            break
    scene.does("Aino", FINISH)
    while scene.wait(0):
        pass
    assert scene.table.play.winners
    assert scene.table.settings.pace == "slow"
