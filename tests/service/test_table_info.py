from pakka.service.tables import actions as a
from tests.service.scenes import in_phase

END = a.End()


def test_remove_is_offered_neither_on_the_host_nor_once_there_is_a_rematch():
    scene = in_phase("playing")
    scene.away("Aino", seconds=120)
    assert scene.info("Eero").offers.remove == [scene.number("Liisa")]
    scene.does("Eero", END)
    assert scene.info("Eero").offers.remove == [2]
    scene.does("Eero", a.Rematch())
    assert scene.info("Eero").offers.remove == []
