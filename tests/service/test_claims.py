import pytest

from pakka.engine.errors import PakkaError
from pakka.engine.match import position_of
from pakka.service.choices import last_choice
from pakka.service.tables import actions as a
from pakka.service.tables import practice
from tests.positions import after, rassi
from tests.service.scenes import Scene

UNDO = a.Undo(type="undo")


def claim(scene, person, seat, name):
    scene.does(person, a.Claim(type="claim", seat=seat, name=name))
    return a.Decide(type="decide", member=scene.number(person), approve=True)


def test_c3_a_name_alone_is_not_enough():
    scene = Scene("Aino", "Eero", "Liisa").start()
    scene.present.remove("Eero")
    approve = claim(scene, "new phone", 1, "Eero")
    assert scene.table.seat_of("new phone") is None
    assert scene.refused("new phone", approve) == "not_yours_to_give"
    assert scene.refused("Liisa", approve) == "not_yours_to_give"
    scene.does("Aino", approve)
    assert (scene.table.seat_of("new phone"), scene.table.seat_of("Eero")) == (1, None)


def test_c3_not_even_the_host_can_give_away_the_seat_of_a_player_who_is_here():
    scene = Scene("Aino", "Eero").start()
    approve = claim(scene, "tablet", 1, "Eero")
    assert scene.refused("Aino", approve) == "not_yours_to_give"
    scene.does("Eero", approve)
    assert scene.table.seat_of("tablet") == 1


def test_the_controls_move_with_the_hosts_seat():
    scene = Scene("Aino", "Eero").start()
    scene.does("Aino", claim(scene, "tablet", 0, "Aino"))
    assert scene.table.host == scene.number("tablet")


def test_a_latecomer_may_be_given_a_bots_seat():
    scene = Scene("Aino").start()
    scene.does("Aino", claim(scene, "Eero", 2, "Eero"))
    assert scene.seats == ["Aino", "normal", "Eero", "normal"]


def test_a_claim_follows_its_player_when_seats_are_swapped():
    scene = Scene("Aino", "Eero", "Liisa")
    approve = claim(scene, "tablet", 1, "Eero")
    scene.does("Aino", a.SwapSeats(type="swap_seats", seats=(1, 2)))
    scene.does("Eero", approve)
    assert (scene.table.seat_of("tablet"), scene.table.seat_of("Liisa")) == (2, 1)


def test_an_undo_is_a_new_entry_that_returns_to_the_last_real_choice():
    scene = Scene("Aino").start()
    scene.turn_of("Aino")
    assert scene.refused("Aino", UNDO) == "nothing_to_undo"
    before = scene.table.position
    scene.move()
    scene.turn_of("Aino")
    ply = scene.table.ply
    scene.does("Aino", UNDO)
    assert (scene.table.position, scene.table.ply, scene.table.assisted) == (before, ply + 1, True)


def test_an_undo_reaches_back_into_the_round_before():
    scene = Scene("Aino").start()
    scene.play_until(lambda table: table.position.number == 2)
    scene.does("Aino", UNDO)
    view = scene.table.view(0)
    assert (view.round, view.turn, view.scores, len(view.hand)) == (1, 0, (0, 0, 0, 0), 2)


@pytest.mark.parametrize("going", [a.StandIn(type="stand_in", seat=1), a.Leave(type="leave")])
def test_help_is_refused_wherever_a_second_person_has_sat(going):
    scene = Scene("Aino", "Eero").start()
    scene.play_until(lambda table: table.ply == 8)
    scene.does("Eero", going)
    assert scene.refused("Aino", UNDO) == "practice_only"


def test_help_closes_the_table_even_to_a_claim_that_was_already_made():
    scene = Scene("Aino").start()
    approve = claim(scene, "Eero", 2, "Eero")
    scene.log(practice.assist(scene.request("Aino")))
    assert scene.refused("Aino", approve) == "table_closed"
    with pytest.raises(PakkaError, match="practice table"):
        scene.join("Liisa")


def test_an_undo_passes_over_a_card_that_the_table_would_play_again_by_itself():
    """Three sixes under a queen are three legal moves, but no choice."""
    match = rassi("", "6C 6H 6S 9S 10S JC", moves="QS")
    match = after(match, "6C")
    earlier = last_choice(position_of(match), seat=1)
    assert (earlier.view(1).question, earlier.round.legal_moves) == ("double", ("keep", "swap"))
