"""Hints and take-backs among people."""

import pytest

from pakka.engine.errors import PakkaError
from pakka.service.tables import actions as a
from pakka.service.tables import assistance
from tests.service.scenes import Scene, in_phase


def after_ainos_move():
    """Gives the position before her move too. Everyone has moved since."""
    scene = Scene("Aino", "Eero", "Liisa", seed=1)
    scene.does("Aino", a.AllowHelp(allowed=True))
    scene.start().turn_of("Aino")
    before = scene.table.play.position
    for _ in range(4):
        scene.move()
    return scene, before


def test_there_is_no_help_among_people_unless_the_host_allowed_it_in_the_lobby():
    assert in_phase("lobby").refused("Eero", a.AllowHelp(allowed=True)) == "host_only"
    scene = in_phase("playing")
    scene.turn_of("Aino")
    assert scene.refused("Aino", a.AllowHelp(allowed=True)) == "already_started"
    assert scene.refused("Aino", a.Undo()) == "practice_only"
    with pytest.raises(PakkaError, match="nobody else"):
        assistance.before_hint(scene.context("Aino"))


def test_a_move_is_taken_back_once_all_the_others_agree_and_the_table_stays_open():
    scene, before = after_ainos_move()
    assert scene.does("Aino", a.Undo())
    assert scene.does("Aino", a.Undo()) == []
    assert scene.refused("Eero", a.Undo()) == "paused"
    for name in ("Aino", "Eero", "Eero"):
        scene.does(name, a.AgreeToUndo(0))
    assert (scene.info("Aino").undo_request.awaited, scene.table.assisted) == ([2], False)
    scene.does("Liisa", a.AgreeToUndo(0))
    info = scene.info("Eero")
    assert (scene.table.play.position, info.assisted, info.paused) == (before, True, False)
    assert scene.does("Oiva", a.Claim(3, "Oiva"))
    assert scene.refused("Aino", a.DealAgain()) == "practice_only"


@pytest.mark.parametrize("answer", ["refused", "unanswered"])
def test_the_move_stands_without_everyones_agreement_even_if_a_bot_stands_in(answer):
    scene, _ = after_ainos_move()
    moves = scene.table.play.position.moves
    scene.does("Liisa", a.StandIn(2))
    scene.does("Aino", a.Undo())
    scene.does("Eero", a.AgreeToUndo(0))
    assert scene.wait(59) == []
    scene.wait(1) if answer == "unanswered" else scene.does("Liisa", a.Pause(paused=False))
    assert scene.does("Liisa", a.AgreeToUndo(0)) == []
    info = scene.info("Aino")
    assert (info.paused, info.assisted, info.chat[-1].news) == (False, False, "not_undone")
    assert scene.table.play.position.moves == moves


def test_a_take_back_stays_within_the_round_and_a_rematch_keeps_the_setting():
    scene, _ = after_ainos_move()
    scene.play_until(lambda table: table.play.round_number == 2)
    assert scene.refused("Aino", a.Undo()) == "nothing_to_undo"
    scene.does("Aino", a.End())
    scene.rematch()
    assert scene.info("Eero").allows_help


def test_it_is_granted_when_the_last_who_had_not_agreed_leaves():
    scene, before = after_ainos_move()
    for name, action in (("Aino", a.Undo()), ("Eero", a.AgreeToUndo(0)), ("Liisa", a.Leave())):
        scene.does(name, action)
    scene.wait(0)
    assert (scene.table.play.position, scene.table.play.pause) == (before, None)
