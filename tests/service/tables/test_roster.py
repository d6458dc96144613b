"""What becomes of a claim when the seats change."""

from pakka.service.tables import actions as a
from tests.service.scenes import Scene


def states(scene, reader):
    return [claim.state for claim in scene.info(reader).claims]


def test_when_one_of_two_gets_a_bots_seat_the_others_request_lapses():
    scene = Scene("Aino").start()
    approve, _ = (scene.claim(name, 2, name) for name in ("Eero", "Oiva"))
    scene.does("Aino", approve)
    assert [states(scene, name) for name in ("Aino", "Eero", "Oiva")] == [[], [], ["lapsed"]]
    assert scene.does("Aino", approve) == []  # a double tap


def test_a_claim_follows_its_player_when_seats_are_swapped():
    scene = Scene("Aino", "Eero", "Liisa")
    approve = scene.claim("tablet", 1)
    scene.does("Aino", a.SwapSeats(seats=(1, 2)))
    scene.does("Eero", approve)
    assert (scene.table.roster.seat_of("tablet"), scene.table.roster.seat_of("Liisa")) == (2, 1)
