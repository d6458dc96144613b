"""Moves by people, by bots and by the turn clock."""

import pytest

from pakka.service.tables import actions as a
from pakka.service.tables import due_times, lobby, turns
from pakka.service.tables.entries import Moved, Seat
from tests.service.scenes import Scene, in_phase

CLOCK = a.SetTiming(pace="normal", clock=30)
DAY = 24 * 3600


def stand_in(seat):
    return a.StandIn(seat=seat)


class Raises:
    def choose(self, view):
        raise RuntimeError("no idea")


class Cheats:
    def choose(self, view):
        return "X9"


def test_s2_making_a_move_takes_the_seat_back():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    scene.does("Eero", stand_in(1))
    scene.move()
    assert scene.seats[1] == "Eero"


def test_the_clock_plays_one_move_for_a_slow_player_and_seats_a_bot_for_an_absent_one():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    scene.does("Aino", CLOCK)
    assert not scene.wait(29)
    assert [type(entry) for entry in scene.wait(4)] == [Moved]
    scene.turn_of("Eero")
    scene.present.remove("Eero")
    scene.wait(40)
    assert scene.seats[1] == "Eero+normal"


def test_a_table_that_everyone_has_left_waits_for_them():
    scene = in_phase("playing")
    scene.turn_of("Eero")
    scene.does("Aino", CLOCK)
    ply, scene.present = scene.table.play.ply, set()
    scene.wait(60)
    assert not scene.wait(DAY)
    scene.present.add("Liisa")
    scene.wait(0)
    assert (scene.table.play.ply, scene.table.play.pause) == (ply, None)
    assert due_times.deadline(scene.table) >= scene.now + 30


@pytest.mark.parametrize(("faulty", "logged"), [(Raises, "no idea"), (Cheats, "illegal move")])
def test_s4_a_faulty_bot_is_logged_and_a_legal_move_is_made_for_it(faulty, logged, caplog):
    play = Scene("Aino").start().table.play
    view = play.view(play.turn)
    assert turns.bot_move("normal", view, 0, lambda level, seed: faulty()) in view.legal_moves
    assert logged in caplog.text


def test_s4_a_match_goes_on_to_its_end_with_a_bot_that_cannot_be_made(caplog):
    scene = Scene("Aino", target=1).start()
    scene.log([lobby.reseated(scene.table.roster, {1: Seat(bot="unheard of")})])
    scene.play_until(lambda table: table.play.winners)
    assert "The unheard of bot failed" in caplog.text


@pytest.mark.parametrize("duck", [False, True])
def test_h3_among_people_only_a_card_that_proves_it_is_forced(duck):
    scene = Scene("Aino", "Eero", "Liisa", game="rassi", players=3, duck=duck, limit=200).start()
    kinds = set()
    while scene.table.play.position.number < 12:
        view = scene.table.play.view(scene.table.play.turn)
        forced = turns.forced_move(scene.table, view.seat)
        if forced and len(view.hand) > 1:
            assert scene.table.play.position.play(forced).view(None).trick.winner != view.seat
        if forced or len(view.legal_moves) == 1:
            kinds.add(("last" if len(view.hand) == 1 else "under") if forced else "waits")
        scene.move()
    assert kinds == ({"last", "waits"} if duck else {"last", "under", "waits"})
