"""When a table acts by itself."""

from pakka.service.tables import actions as a
from pakka.service.tables import due_times
from tests.service.scenes import Scene, in_phase

HOUR = 3600
DAY = 24 * 3600


def test_a_turn_clock_starts_anew_after_the_clock_is_set_back():
    scene = Scene("Aino", "Eero", game="rassi", players=2).start()
    scene.does("Aino", a.SetTiming("instant", 30))
    scene.wait(-HOUR)
    assert (scene.table.play.ply, due_times.deadline(scene.table)) == (0, scene.now + 30)


def test_s2_there_is_no_clock_unless_the_table_sets_one():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    scene.present.remove("Eero")
    assert not scene.wait(30 * DAY)
