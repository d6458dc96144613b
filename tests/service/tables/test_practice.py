"""Undo, and the other help that only a lone player may have."""

import pytest

from pakka.engine.errors import PakkaError
from pakka.service.choices import has_chosen, last_choice
from pakka.service.tables import actions as a
from pakka.service.tables import assistance, practice
from tests.service.scenes import Scene

UNDO = a.Undo()


def test_an_undo_is_a_new_entry_that_returns_to_the_last_real_choice():
    scene = Scene("Aino").start()
    scene.turn_of("Aino")
    assert scene.refused("Aino", UNDO) == "nothing_to_undo"
    before = scene.table.play.position
    scene.move()
    scene.turn_of("Aino")
    ply = scene.table.play.ply
    scene.does("Aino", UNDO)
    assert (scene.table.play.position, scene.table.play.ply, scene.table.assisted) == (
        before,
        ply + 1,
        True,
    )


def test_an_undo_reaches_back_into_the_round_before():
    scene = Scene("Aino").start()
    scene.play_until(lambda table: table.play.position.number == 2)
    scene.does("Aino", UNDO)
    view = scene.table.play.view(0)
    assert (view.round, view.turn, view.scores, len(view.hand)) == (1, 0, (0, 0, 0, 0), 2)


@pytest.mark.parametrize("going", [a.StandIn(seat=1), a.Leave()])
def test_help_is_refused_wherever_a_second_person_has_sat(going):
    scene = Scene("Aino", "Eero").start()
    scene.play_until(lambda table: table.play.ply == 8)
    scene.does("Eero", going)
    assert scene.refused("Aino", UNDO) == "practice_only"


def test_help_closes_the_table_even_to_a_claim_that_was_already_made():
    scene = Scene("Aino").start()
    approve = scene.claim("Eero", 2, "Eero")
    scene.log(practice.mark_assisted(scene.context("Aino")))
    assert scene.refused("Aino", approve) == "no_claim"
    with pytest.raises(PakkaError, match="practice table"):
        scene.join("Liisa")


def test_an_undo_is_offered_exactly_when_it_would_work():
    scene, seen = Scene("Aino", game="rassi", limit=10).start(), set()
    while scene.table.play.status == "playing":
        position = scene.table.play.position
        assert bool(assistance.undoable_seats(scene.context("Aino"))) == (
            last_choice(position, 0) is not None
        )
        seen.add(has_chosen(position, 0))
        scene.move()
    assert seen == {False, True}
    assert not assistance.undoable_seats(scene.context("Aino"))
